import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { BackOffice } from "@/components/account/back-office";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { SIGNALS_KEPT_FOR } from "@/lib/fair-play/rules/balance";
import { CASES_KEPT_FOR, LOG_KEPT_FOR } from "@/lib/moderation/rules/balance";
import { DAY } from "@/lib/platform/rules/time";

export const generateMetadata = titled("fairPlay.privacy.title");

const SECTIONS = [
  ["signals", "search"],
  ["hashes", "seal"],
  ["people", "scales"],
  ["cookies", "computer"],
  ["kept", "clock"],
  ["backups", "book"],
  ["yours", "person"],
] as const;

export default async function PrivacyPage(): Promise<ReactNode> {
  const t = await getTranslations("fairPlay.privacy");
  const days = { days: SIGNALS_KEPT_FOR / DAY, caseDays: CASES_KEPT_FOR / DAY, logDays: LOG_KEPT_FOR / DAY };
  return (
    <BackOffice>
      <PageHeader eyebrow={t("eyebrow")} title={t("title")} lead={t("lead")} />
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
        {SECTIONS.map(([name, icon]) => (
          <Panel key={name} title={t(`${name}.title`)} icon={icon} className="md:last:col-span-2">
            <p>{t(`${name}.text`, days)}</p>
          </Panel>
        ))}
      </div>
    </BackOffice>
  );
}
