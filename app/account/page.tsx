import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireSession } from "@/app/_server/session";
import { BackOffice } from "@/components/account/back-office";
import { AccountDoors } from "@/components/account/doors";
import { ProviderError } from "@/components/account/providers";
import { Settings } from "@/components/account/settings/settings";
import { PageHeader } from "@/components/ui/page-header";

export const generateMetadata = titled("account.settings.title");

export default async function AccountPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const { lock } = await requireSession("/account");
  const t = await getTranslations("account.settings");
  return (
    <BackOffice>
      <Prefetch queries={["account.settings", "household.mine"]}>
        <PageHeader eyebrow={t("eyebrow")} title={t("title")} actions={!lock && <AccountDoors except="/account" />} />
        <ProviderError code={(await searchParams).error} className="mb-5" />
        <Settings isLocked={lock !== undefined} />
      </Prefetch>
    </BackOffice>
  );
}
