import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import type { Stance } from "@/lib/alliances/rules/diplomacy";

/** A colour never stands alone: each has its shape, and its dashes on a line. */
export const STANCE_LOOKS = {
  ally: { colour: "#4CAF50", icon: "handshake", dashes: undefined },
  pact: { colour: "#FFC107", icon: "shield", dashes: "14 8" },
  neutral: { colour: "#9E9E9E", icon: "minus", dashes: "3 9" },
  enemy: { colour: "#F44336", icon: "clash", dashes: "6 4" },
} as const;

export function StanceSeal({ stance }: { stance: Stance }): ReactNode {
  const { colour, icon } = STANCE_LOOKS[stance];
  return (
    <span
      className="grid size-6 shrink-0 place-items-center rounded-xs border-2 border-night text-night"
      style={{ backgroundColor: colour }}
    >
      <Icon name={icon} />
    </span>
  );
}

export function StanceMark({ stance }: { stance: Stance }): ReactNode {
  const t = useTranslations("diplomacy.stances");
  return (
    <span className="inline-flex items-center gap-1.5 align-middle font-extrabold text-ink">
      <StanceSeal stance={stance} />
      {t(stance)}
    </span>
  );
}
