import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Explain } from "@/components/ui/explain";
import { RANK_CAPS } from "@/lib/alliances/rules/balance";
import type { Role } from "@/lib/alliances/rules/permissions";

const LOOKS = {
  jarl: { tone: "ochre", icon: "trophy" },
  thane: { tone: "clay", icon: "star" },
  hirdman: { tone: "pine", icon: "whistle" },
  karl: { tone: "neutral", icon: "shirt" },
} as const;

export function RankBadge({ role }: { role: Role }): ReactNode {
  const t = useTranslations("alliance");
  return (
    <Explain plain text={t(`powers.${role}`, { cap: RANK_CAPS[role] })}>
      <Badge {...LOOKS[role]}>{t(`ranks.${role}`)}</Badge>
    </Explain>
  );
}
