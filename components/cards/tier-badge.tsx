import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TIER_NAMES, type Tier } from "@/lib/squad/rules/tiers";

const FINISHES: Record<Tier, string> = {
  1: "#e3b880",
  2: "#d9d4d6",
  3: "#f8cd46",
  4: "#4fe3ec",
  5: "linear-gradient(100deg, #f9a99a, #f8cd46, #a3c45c, #74bde8, #f08fb4)",
};

/** A tier's name on its own finish, or `children` in its place with the name read aloud. */
export function TierBadge({ tier, children }: { tier: Tier; children?: ReactNode }): ReactNode {
  const name = useTranslations("cards.tiers")(TIER_NAMES[tier]);
  return (
    <span
      title={children ? name : undefined}
      className="relative inline-block rounded-xs border border-night px-1.5 text-xs leading-5 font-extrabold whitespace-nowrap text-night"
      style={{ background: FINISHES[tier] }}
    >
      <span className={children ? "sr-only" : undefined}>{name} </span>
      {children}
    </span>
  );
}
