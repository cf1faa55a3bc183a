"use client";

import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { useGameQuery } from "@/components/data/use-game-query";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { seasonLabel } from "@/lib/career/rules/calendar";
import { generalAuthority } from "@/lib/squad/rules/mood";
import { elevenRating } from "@/lib/squad/rules/ratings";
import { BestPlayers } from "./best-players";
import { BoardPanel } from "./board-panel";
import { GroupChat } from "./group-chat";
import { LastMatch } from "./last-match";
import { LeagueTable } from "./league-table";
import { MatchPoster } from "./match-poster";
import { OpponentReport } from "./opponent-report";
import { SummerMoves } from "./summer-moves";
import { teamOf, type League } from "./views";
import { WeekPlan } from "./week-plan";

const SeasonReview = dynamic(() => import("./season-review").then((module) => module.SeasonReview));

const EXCERPT_ROWS = 5;

function aroundOwnRow({ table, clubId }: League): League["table"] {
  const centred = table.findIndex(({ team }) => team === clubId) - Math.floor(EXCERPT_ROWS / 2);
  const first = Math.max(0, Math.min(centred, table.length - EXCERPT_ROWS));
  return table.slice(first, first + EXCERPT_ROWS);
}

export function Dashboard(): ReactNode {
  const t = useTranslations("career");
  const { data: next } = useGameQuery("career.next");
  const { data: league } = useGameQuery("career.league");
  const { data: squad } = useGameQuery("squad.players");
  const { data: lineup } = useGameQuery("squad.tactics");
  const lastSeason = useGameQuery("career.history").data?.seasons[0];
  if (!next || !league || !squad || !lineup) return null;
  // At the turn of the season one answer comes before the other, and the next opponent may not be in this league.
  if (next.season !== league.season) return null;
  const club = teamOf(league, league.clubId);
  const eleven = lineup.eleven.map((playerId) => squad.players.find(({ id }) => id === playerId));
  const own = { rating: Math.floor(elevenRating(eleven, lineup.formation)), captainId: lineup.duties.captain };
  const tableLink = (
    <Link href="/club/league" className="link text-sm">
      {t("league.fullTable")}
    </Link>
  );
  return (
    <>
      <PageHeader
        art={<Crest clubId={club.id} kit={club.kit} scale={2} />}
        eyebrow={`${t(`divisions.${next.division}`)} · ${seasonLabel(next.season)}`}
        title={club.name}
      />
      {lastSeason && next.fixture?.kind === "friendly" && (
        <Notice tone="sea" icon="mail" className="mb-5">
          <SummerMoves season={lastSeason} />
        </Notice>
      )}
      <div className="grid gap-5 lg:grid-cols-3">
        {next.fixture ? (
          <>
            <div className="grid min-w-0 lg:col-span-2">
              <MatchPoster league={league} fixture={next.fixture} own={own} />
            </div>
            <WeekPlan next={next} fixture={next.fixture} formation={lineup.formation} />
            <GroupChat next={next} league={league} squad={squad} />
            <Panel flush icon="trophy" title={t("league.table")} action={tableLink}>
              <LeagueTable league={league} rows={aroundOwnRow(league)} />
            </Panel>
          </>
        ) : (
          <>
            <SeasonReview next={next} league={league} eleven={lineup.eleven} />
            <Panel flush icon="trophy" title={t("league.finalTable")} className="lg:col-span-2 lg:row-span-3">
              <LeagueTable league={league} />
            </Panel>
          </>
        )}
        <LastMatch league={league} />
        <BoardPanel next={next} league={league} authority={generalAuthority(squad)} />
        {next.fixture && <OpponentReport league={league} fixture={next.fixture} />}
        <div className={next.fixture ? "grid min-w-0 lg:col-span-3" : "grid min-w-0"}>
          <BestPlayers squad={squad} season={next.season} />
        </div>
      </div>
    </>
  );
}
