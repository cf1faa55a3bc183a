import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import { RelativeTime } from "@/components/ui/time";
import type { Profile } from "./views";

export function About({ alliance: { description, foundedAt } }: { alliance: Profile }): ReactNode {
  const t = useTranslations("alliance.about");
  return (
    <Panel title={t("title")} icon="book">
      <p dir="auto" className="overflow-hidden whitespace-pre-line">
        {description || t("blank")}
      </p>
      <p className="mt-2 text-sm text-muted">{t.rich("founded", { when: () => <RelativeTime at={foundedAt} /> })}</p>
    </Panel>
  );
}
