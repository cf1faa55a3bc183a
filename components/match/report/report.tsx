import { useTranslations } from "next-intl";
import { useEffect, useRef, type ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import type { MatchEvent } from "@/lib/match/rules/events";
import { opponentOf, SIDES } from "@/lib/match/rules/pitch";
import type { Summary } from "@/lib/match/rules/statistics";
import type { Strips } from "@/lib/match/rules/strips";
import { whyOf } from "@/lib/match/rules/why";
import { maxBy } from "@/lib/platform/rules/numbers";
import { Commentary } from "../commentary";
import { commentaryOf } from "../commentary-line";
import { WatchReplay } from "../highlights/cinema";
import { goalsOf, minuteOf, nameOf, type MatchState } from "../match-state";
import { Occasion, Scoreboard } from "../scoreboard";
import { Statistics } from "../statistics";
import { Momentum } from "../momentum";
import { BoardReport } from "./board-report";
import { HeatMap } from "./heat-map";
import { Rating, Ratings } from "./ratings";
import { ShotMap } from "./shot-map";
import { Timeline } from "./timeline";
import { Why } from "./why";

interface ReportProps {
  match: MatchState;
  strips: Strips;
  events: readonly MatchEvent[];
  summary: Summary;
  next: ReactNode;
  /** Comes straight after the score. */
  children?: ReactNode;
}

function Scorers({ match: { teams }, events }: Pick<ReportProps, "match" | "events">): ReactNode {
  const t = useTranslations("match");
  const goals = goalsOf(events);
  if (goals.length === 0) return null;
  return (
    <div className="mown grid grid-cols-2 gap-x-8 px-3 pb-3 text-sm font-bold sm:gap-x-34">
      {SIDES.map((side) => (
        <ul
          key={side}
          aria-label={t("report.scorers", { team: teams[side].name })}
          className={side === "home" ? "text-right" : ""}
        >
          {goals
            .filter((goal) => goal.side === side)
            .map((goal) => (
              <li key={goal.tick}>
                {nameOf(teams, goal.playerId)} <span className="text-sun">{minuteOf(goal)}</span>
                {goal.ownGoal ? ` (${t("ownGoal")})` : goal.origin === "penalty" && ` (${t("penalty")})`}
              </li>
            ))}
        </ul>
      ))}
    </div>
  );
}

function BestPlayer({
  match: { teams },
  strips,
  summary,
}: Pick<ReportProps, "match" | "strips" | "summary">): ReactNode {
  const t = useTranslations("match.report");
  const players = SIDES.flatMap((side) => summary.statistics[side].players.map((player) => ({ ...player, side })));
  const best = maxBy(players, ({ rating }) => rating);
  return (
    <div className="flex min-w-0 items-center gap-4">
      <div className="sticker shrink-0 -rotate-3 bg-sun">
        <Portrait playerId={best.playerId} kit={strips[best.side].outfield} scale={3} className="-mb-1" />
      </div>
      <div className="min-w-0">
        <p className="eyebrow text-clay">{t("best")}</p>
        <p className="flex items-center gap-2">
          <span className="font-display text-2xl font-semibold">{nameOf(teams, best.playerId)}</span>
          <Rating value={best.rating} />
        </p>
        <p className="text-sm text-muted">{teams[best.side].name}</p>
      </div>
    </div>
  );
}

export function Report({ match, strips, events, summary, next, children }: ReportProps): ReactNode {
  const t = useTranslations("match");
  const { teams, side } = match;
  const { score, forfeitedBy, statistics } = summary;
  const decider = summary.shootOut ?? score;
  const lead = decider[side] - decider[opponentOf(side)];
  // The controls that had the focus went with the final whistle.
  const verdict = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    verdict.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <div className="flex flex-col gap-5">
      <div className="overflow-clip rounded-md border-2 border-edge bg-card shadow-print">
        <Scoreboard teams={teams} score={score} time={t("stops.fullTime")} events={events} />
        <Scorers match={match} events={events} />
        <div className="awning" />
        <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-5 p-4 sm:px-6">
          <div className="flex min-w-0 grow basis-72 flex-col items-start gap-1">
            <p className="eyebrow text-clay">
              <Occasion match={match} />
            </p>
            <h2 ref={verdict} tabIndex={-1} className="mb-2 text-2xl outline-none">
              {t(lead > 0 ? "report.won" : lead < 0 ? "report.lost" : "report.drew")}
            </h2>
            {forfeitedBy && <p className="mb-2">{t("report.forfeit", { team: teams[forfeitedBy].name })}</p>}
            {next}
          </div>
          <WatchReplay match={match} strips={strips} events={events} />
          <BestPlayer match={match} strips={strips} summary={summary} />
        </div>
      </div>
      {children}
      <Why teams={teams} strips={strips} reasons={whyOf(events, summary)} />
      <div className="grid items-start gap-5 md:grid-cols-2 lg:grid-cols-3">
        <Timeline match={match} strips={strips} events={events} />
        <div className="flex min-w-0 flex-col gap-5">
          <Momentum teams={teams} strips={strips} events={events} />
          <Statistics teams={teams} strips={strips} statistics={statistics} />
        </div>
        <Commentary lines={commentaryOf(events, teams)} isTall />
      </div>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <ShotMap teams={teams} events={events} />
        <HeatMap teams={teams} ownSide={side} statistics={statistics} />
        {[side, opponentOf(side)].map((each) => (
          <Ratings
            key={each}
            team={teams[each]}
            strip={strips[each]}
            players={statistics[each].players}
            events={events}
          />
        ))}
      </div>
      <BoardReport match={match} events={events} />
    </div>
  );
}
