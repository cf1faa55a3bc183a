import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { requireGround } from "@/app/_server/chosen-ground";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { Ledger } from "@/components/ground/ledger";
import { PageHeader } from "@/components/ui/page-header";

export const generateMetadata = titled("ground.ledger.title");

export default async function LedgerPage(props: SearchProps): Promise<ReactNode> {
  const chosen = await requireGround("/club/ledger", props);
  const t = await getTranslations("ground.ledger");
  return (
    <Prefetch
      queries={[
        ["ground.stock", chosen],
        ["ground.ledger", chosen],
        ["ground.mine", chosen],
      ]}
    >
      <PageHeader eyebrow={t("eyebrow")} title={t("title")} lead={t("lead")} />
      <Ledger key={chosen.groundId} />
    </Prefetch>
  );
}
