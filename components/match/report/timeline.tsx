import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import type { MatchEvent } from "@/lib/match/rules/events";
import type { Strips } from "@/lib/match/rules/strips";
import { REPLAY } from "@/lib/match/rules/viewing";
import { Mark, markOf } from "../mark";
import { BREAKS, goalsOf, minuteOf, nameOf, type MatchState, type Teams } from "../match-state";
import { Replay } from "./replay";

function Entry({ teams, event, children }: { teams: Teams; event: MatchEvent; children: ReactNode }): ReactNode {
  const t = useTranslations("match");
  if (event.type === "halfTime")
    return (
      <li className="eyebrow my-1 bg-sunken py-1 text-center text-muted">
        {t(`stops.${BREAKS[event.half]}`)} {event.score.home}–{event.score.away}
      </li>
    );
  if (!markOf(event) || !("side" in event)) return null;
  const isChange = event.type === "substitution";
  const playerId = isChange ? event.onId : "playerId" in event ? event.playerId : null;
  const isGoal = event.type === "goal";
  return (
    <li
      className={clsx("flex items-center gap-2 py-1 text-sm", event.side === "away" && "flex-row-reverse text-right")}
    >
      <span className="w-11 shrink-0 font-extrabold text-clay">{minuteOf(event)}</span>
      <Mark event={event} />
      <span className="min-w-0 grow leading-tight">
        <span className="sr-only">{teams[event.side].name}: </span>
        <span className={isGoal ? "font-black" : "font-semibold"}>
          {nameOf(teams, playerId)} {isGoal && `${event.score.home}–${event.score.away}`}
        </span>
        <span className="block text-xs text-muted">
          {isGoal && event.ownGoal && t("marks.ownGoal")}
          {isGoal && event.assistId && t("report.assist", { player: nameOf(teams, event.assistId) })}
          {isChange && t("report.replaces", { player: nameOf(teams, event.offId) })}
        </span>
      </span>
      {children}
    </li>
  );
}

interface TimelineProps {
  match: MatchState;
  strips: Strips;
  events: readonly MatchEvent[];
}

/** Goals, cards, injuries and changes: the hosts' on the left, the visitors' on the right. */
export function Timeline({ match, strips, events }: TimelineProps): ReactNode {
  const replayed = goalsOf(events).slice(0, REPLAY.goals);
  const t = useTranslations("match.report");
  return (
    <Panel title={t("timeline")} icon="clock" flush>
      {events.some(markOf) ? (
        <ol className="px-3 py-2">
          {events.map((event, at) => (
            <Entry key={at} teams={match.teams} event={event}>
              {event.type === "goal" && replayed.includes(event) && (
                <Replay match={match} strips={strips} goal={event} number={replayed.indexOf(event) + 1} />
              )}
            </Entry>
          ))}
        </ol>
      ) : (
        <p className="p-4 text-sm text-muted">{t("quiet")}</p>
      )}
    </Panel>
  );
}
