import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { teamOf, type Fixture, type League } from "./views";

const PLATE = "inline-grid min-h-7 min-w-12 place-items-center rounded-xs px-1.5 font-black whitespace-nowrap";

/** A fixture's score, home side first. That of the club's own match leads to its report. */
export function Score({ league, fixture }: { league: League; fixture: Fixture }): ReactNode {
  const t = useTranslations("career");
  const { result, matchId } = fixture;
  if (!result) return <span className={`${PLATE} bg-sunken text-muted`}>{t("versus")}</span>;
  const { homeGoals, awayGoals } = result;
  const score = `${homeGoals}–${awayGoals}${result.shootOut.length > 0 ? ` (${result.shootOut.join("–")})` : ""}`;
  if (!matchId) return <span className={`${PLATE} bg-night text-cream`}>{score}</span>;
  const [home, away] = [teamOf(league, fixture.home).name, teamOf(league, fixture.away).name];
  return (
    <Link
      href={`/match/${matchId}`}

      aria-label={t("league.report", { home, away, homeGoals, awayGoals })}
      className={`${PLATE} bg-night text-sun underline underline-offset-2`}
    >
      {score}
    </Link>
  );
}
