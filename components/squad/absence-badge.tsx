import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Life } from "@/lib/squad/rules/life";

/** What keeps a player out, and for how long. Nothing for a regular who is fit. */
export function AbsenceBadge({ life }: { life: Life }): ReactNode {
  const t = useTranslations("squad");
  const { injury, weeksAway, bannedFor, standIn } = life;
  if (injury) {
    return (
      <Badge tone="danger">{t("status.injured", { kind: t(`injuries.${injury.kind}`), weeks: injury.weeks })}</Badge>
    );
  }
  if (weeksAway > 0) return <Badge tone="ochre">{t("status.away", { weeks: weeksAway })}</Badge>;
  if (bannedFor > 0) return <Badge tone="danger">{t("status.banned")}</Badge>;
  return standIn ? <Badge>{t("status.standIn")}</Badge> : null;
}
