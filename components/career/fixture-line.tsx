import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { NextFixture } from "./views";

/** "Matchday 3 · Away to CF Torrefosca" */
export function FixtureLine({ fixture: { matchday, isHome, opponent } }: { fixture: NextFixture }): ReactNode {
  const t = useTranslations("career");
  return `${t("matchday", { matchday })} · ${t("against", { isHome: String(isHome), opponent: opponent.name })}`;
}
