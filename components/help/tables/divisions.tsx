import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DIVISIONS, GOLD_A_PLACE, LEAGUE_SIZE, LICENCE_LEVEL, RIGHTS } from "@/lib/duels/rules/ladder/balance";
import { FigureTable, type TableProps } from "./figure-table";

export function Divisions({ words }: TableProps): ReactNode {
  const [t, format] = [useTranslations("ladder"), useFormatter()];
  const rows = DIVISIONS.map((division) => ({
    key: division,
    name: t(`divisions.${division}`),
    figures: [
      LICENCE_LEVEL[division] || "–",
      `×${format.number(RIGHTS[division])}`,
      format.number(GOLD_A_PLACE[division] * LEAGUE_SIZE),
    ],
  }));
  const headings = [words.division, words.licence, words.rights, words.prize];
  return <FigureTable label={t("steps.label")} headings={headings} rows={rows} />;
}
