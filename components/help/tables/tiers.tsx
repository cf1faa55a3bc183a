import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TIER_TERMS } from "@/lib/cards/rules/balance";
import { TIER_GAINS } from "@/lib/squad/rules/balance";
import { TIER_NAMES, TIERS } from "@/lib/squad/rules/tiers";
import { FigureTable, type TableProps } from "./figure-table";

export function Tiers({ words }: TableProps): ReactNode {
  const [t, format] = [useTranslations("cards.tiers"), useFormatter()];
  const allOdds = TIERS.reduce((sum, tier) => sum + TIER_TERMS[tier].odds, 0);
  const rows = TIERS.map((tier, place) => {
    const { odds, rating, asks, pulp } = TIER_TERMS[tier];
    const figures = [
      format.number(odds / allOdds, { style: "percent", maximumFractionDigits: 1 }),
      `${rating.min}–${rating.max}`,
      format.number(asks, { style: "currency", currency: "EUR", maximumFractionDigits: 0 }),
      format.number(TIER_GAINS.bars[place] ?? 0),
      pulp,
    ];
    return { key: tier, name: t(TIER_NAMES[tier]), figures };
  });
  const headings = [words.tier, words.odds, words.rating, words.asks, words.bar, words.pulp];
  return <FigureTable label={words.tier} headings={headings} rows={rows} />;
}
