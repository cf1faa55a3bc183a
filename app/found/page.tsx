import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { requireAccount } from "@/app/_server/session";
import { returnPath } from "@/components/account/return-path";
import { AccountLink } from "@/components/account/account-link";
import { GameProvider } from "@/components/data/game-provider";
import { FoundingForm } from "@/components/founding/founding-form";
import { OuterPage } from "@/components/shell/outer-page";
import { PageHeader } from "@/components/ui/page-header";

export const generateMetadata = titled("club.found.title");

export default async function FoundPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const next = returnPath((await searchParams).next);
  const { clubId } = await requireAccount(next);
  if (clubId) redirect(next ?? "/");
  const t = await getTranslations("club.found");
  return (
    <OuterPage action={<AccountLink />}>
      <div className="mx-auto w-full max-w-6xl px-4 pt-8 pb-12">
        <PageHeader eyebrow={t("eyebrow")} title={t("title")} />
        <GameProvider>
          <FoundingForm defaults={await load("club.defaults")} next={next} />
        </GameProvider>
      </div>
    </OuterPage>
  );
}
