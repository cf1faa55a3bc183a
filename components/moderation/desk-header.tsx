import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { AccountDoors } from "@/components/account/doors";
import { PageHeader } from "@/components/ui/page-header";
import { SubNav } from "@/components/ui/sub-nav";

export function DeskHeader(): ReactNode {
  const t = useTranslations("moderation");
  const items = [
    { href: "/moderation", label: t("queue.title") },
    { href: "/moderation/log", label: t("log.title") },
  ];
  return (
    <div className="mb-5">
      <PageHeader
        eyebrow={t("desk.eyebrow")}
        title={t("desk.title")}
        lead={t("desk.lead")}
        actions={<AccountDoors except="/moderation" />}
      />
      <SubNav label={t("desk.title")} items={items} />
    </div>
  );
}
