import { useTranslations } from "next-intl";
import { FINAL, kindOf, OPENING_WEEK, SUMMER } from "@/lib/career/rules/calendar";

/** "Friendly 1", "Matchday 7", "Play-off final". */
export function useWeekName(): (matchday: number) => string {
  const t = useTranslations("career.weeks");
  return (matchday) => {
    if (matchday >= SUMMER) return t("summer");
    const kind = kindOf(matchday);
    if (kind === "playOff") return t(matchday === FINAL ? "final" : "semiFinals");
    return t(kind, { number: kind === "league" ? matchday : matchday - OPENING_WEEK + 1 });
  };
}
