import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Footballer } from "@/components/art/footballer";
import { Portrait } from "@/components/art/portrait";
import { Explain } from "@/components/ui/explain";
import { Stars } from "@/components/ui/stars";
import { oddsOf } from "@/lib/career/rules/scouting";
import { stars } from "@/lib/squad/rules/ratings";
import { MatchDate } from "./match-date";
import { teamOf, type League, type NextFixture } from "./views";
import { useWeekName } from "./week-name";

interface SideProps {
  league: League;
  teamId: string;
  rating: number;
}

function Side({ league, teamId, rating }: SideProps): ReactNode {
  const t = useTranslations("career.poster");
  const team = teamOf(league, teamId);
  const row = league.table.find((standing) => standing.team === teamId);
  return (
    <div className="flex min-w-0 flex-col items-center gap-1 text-center">
      <Crest clubId={team.id} kit={team.kit} scale={3} className="sm:h-28 sm:w-24" />
      <p className="font-display text-xl leading-tight font-semibold wrap-anywhere sm:text-2xl">{team.name}</p>
      <Explain
        plain
        text={t(teamId === league.clubId ? "ownRating" : "rivalRating", { rating })}
        className="rounded-sm bg-card px-2 text-sm font-extrabold text-ink"
      >
        <Stars value={stars(rating)} />
        {rating}
      </Explain>
      {row && row.played > 0 && <p className="text-sm">{t("place", { position: row.position, points: row.points })}</p>}
    </div>
  );
}

interface MatchPosterProps {
  league: League;
  fixture: NextFixture;
  own: { rating: number; captainId: string };
}

/** The cover of this week's programme. */
export function MatchPoster({ league, fixture, own }: MatchPosterProps): ReactNode {
  const t = useTranslations("career");
  const weekName = useWeekName();
  const { opponent, isHome } = fixture;
  const us = { teamId: league.clubId, rating: own.rating, playerId: own.captainId };
  const them = { teamId: opponent.id, rating: opponent.rating, playerId: opponent.star.id };
  const [home, away] = isHome ? [us, them] : [them, us];
  return (
    <section className="flex min-w-0 flex-col overflow-hidden rounded-md border-2 border-edge bg-card shadow-print">
      <div className="mown flex grow flex-col pb-4">
        <div className="awning" />
        <h2 className="eyebrow mt-3 text-center text-sun">
          {t("poster.title")} · {weekName(fixture.matchday)} · {t(isHome ? "venue.home" : "venue.away")}
        </h2>
        <p className="mb-3 text-center font-bold first-letter:uppercase">
          <MatchDate date={fixture.date} />
        </p>
        <div className="my-auto grid grid-cols-[1fr_auto_1fr] items-start gap-1 px-2 sm:px-4">
          <Side league={league} teamId={home.teamId} rating={home.rating} />
          <div className="mt-6 flex items-center font-display text-3xl font-semibold text-sun">
            <Footballer
              playerId={home.playerId}
              kit={teamOf(league, home.teamId).kit}
              facing="right"
              scale={3}
              className="max-sm:hidden"
            />
            {t("versus")}
            <Footballer
              playerId={away.playerId}
              kit={teamOf(league, away.teamId).kit}
              facing="left"
              scale={3}
              className="max-sm:hidden"
            />
          </div>
          <Side league={league} teamId={away.teamId} rating={away.rating} />
        </div>
      </div>
      <div className="flex items-end gap-3 border-t-2 border-edge px-3 sm:px-4">
        <Portrait playerId={opponent.star.id} kit={opponent.kit} scale={2} />
        <p className="self-center py-2 text-sm">
          <span className="eyebrow block text-clay">{t("poster.gossip")}</span>
          {t("poster.scouting", { formation: opponent.formation, name: opponent.star.name })}{" "}
          {t(`poster.odds.${oddsOf(own.rating, opponent.rating)}`)}
        </p>
      </div>
    </section>
  );
}
