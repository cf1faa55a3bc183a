import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { NextFixture } from "./views";
import { useWeekName } from "./week-name";

/** "Matchday 3 · Away to CF Torrefosca" */
export function FixtureLine({ fixture: { matchday, isHome, opponent } }: { fixture: NextFixture }): ReactNode {
  const t = useTranslations("career");
  const weekName = useWeekName();
  return `${weekName(matchday)} · ${t("against", { isHome: String(isHome), opponent: opponent.name })}`;
}
