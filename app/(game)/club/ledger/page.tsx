import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Ledger } from "@/components/ground/ledger";
import { PageHeader } from "@/components/ui/page-header";

export const generateMetadata = titled("ground.ledger.title");

export default async function LedgerPage(): Promise<ReactNode> {
  await requireClub("/club/ledger");
  const t = await getTranslations("ground.ledger");
  return (
    <Prefetch queries={["ground.stock", "ground.ledger"]}>
      <PageHeader eyebrow={t("eyebrow")} title={t("title")} lead={t("lead")} />
      <Ledger />
    </Prefetch>
  );
}
