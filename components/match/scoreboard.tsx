import clsx from "clsx";
import { useTranslations } from "next-intl";
import { memo, type ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { ComputerBadge } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import type { MatchEvent } from "@/lib/match/rules/events";
import { HALF_MINUTES, type BySide, type Half, type Side } from "@/lib/match/rules/pitch";
import type { MatchState, Teams } from "./match-state";

const TeamName = memo(function TeamName({ teams, side }: { teams: Teams; side: Side }): ReactNode {
  const team = teams[side];
  const { id, name, kit } = team;
  return (
    <span
      className={clsx(
        "flex min-w-0 flex-col items-center gap-x-4 gap-y-0.5 text-center",
        side === "home" ? "sm:flex-row-reverse sm:text-right" : "sm:flex-row sm:text-left",
      )}
    >
      <Crest clubId={id} kit={kit} scale={2} />
      <span className="min-w-0">
        <span className="line-clamp-2 text-sm leading-tight wrap-anywhere sm:text-2xl">{name}</span>
        {"isComputer" in team && team.isComputer === true && <ComputerBadge />}
      </span>
    </span>
  );
});

/** The clock stops at the end of a half, and added time is counted beside it. */
export function clockText(half: Half, second: number): string {
  const digits = (total: number): string => `${Math.floor(total / 60)}:${String(total % 60).padStart(2, "0")}`;
  const end = HALF_MINUTES[half].to * 60;
  return second > end ? `${end / 60}′ +${digits(second - end)}` : digits(second);
}

/** A tick or a cross for each kick taken, on either side of the tally. */
function ShootOut({ events }: { events: readonly MatchEvent[] }): ReactNode {
  const t = useTranslations("match");
  const kicks = events.filter((event) => event.type === "shootOutKick");
  if (kicks.length === 0) return null;
  const scored = (side: Side): number => kicks.filter((kick) => kick.side === side && kick.scored).length;
  const row = (side: Side): ReactNode => (
    <span aria-hidden className={clsx("flex flex-wrap gap-1", side === "home" && "justify-end")}>
      {kicks
        .filter((kick) => kick.side === side)
        .map((kick) => (
          <span
            key={kick.tick}
            className={clsx(
              "grid size-5 place-items-center rounded-full",
              kick.scored ? "bg-sun text-night" : "bg-night",
            )}
          >
            <Icon name={kick.scored ? "check" : "close"} />
          </span>
        ))}
    </span>
  );
  return (
    <>
      {row("home")}
      <span className="py-1 text-center font-sans text-sm font-extrabold">
        {t("onPenalties", { home: scored("home"), away: scored("away") })}
      </span>
      {row("away")}
    </>
  );
}

interface ScoreboardProps {
  teams: Teams;
  score: BySide<number>;
  /** The clock, or "Full time". */
  time: string;
  events: readonly MatchEvent[];
}

/** Tin numbers hung on a green board. */
export function Scoreboard({ teams, score, time, events }: ScoreboardProps): ReactNode {
  const t = useTranslations("match");
  const scoreline = t("scoreline", {
    home: teams.home.name,
    away: teams.away.name,
    homeGoals: score.home,
    awayGoals: score.away,
  });
  return (
    <div className="mown grid grid-cols-[1fr_auto_1fr] items-center gap-x-2 px-2 py-1.5 font-display font-semibold sm:gap-x-6">
      <h1 className="sr-only">{scoreline}</h1>
      <TeamName teams={teams} side="home" />
      <div className="flex flex-col items-center gap-1 font-sans">
        <div aria-hidden className="flex gap-1.5">
          {[score.home, score.away].map((goals, side) => (
            <span
              key={`${side}:${goals}`}
              className={clsx(
                "min-w-10 animate-arrive rounded-xs border-2 border-night bg-cream px-1 text-center",
                "text-3xl leading-9 font-black text-night shadow-key",
              )}
            >
              {goals}
            </span>
          ))}
        </div>
        <span
          role="timer"
          className="min-w-21 rounded-xs bg-night px-2 text-center text-sm font-extrabold whitespace-nowrap text-sun"
        >
          {time}
        </span>
      </div>
      <TeamName teams={teams} side="away" />
      <ShootOut events={events} />
    </div>
  );
}

export function Occasion({ match: { matchday, playOff, duel } }: { match: MatchState }): ReactNode {
  const t = useTranslations("match");
  if (duel) return t(`duels.${duel.kind}`);
  if (playOff) return t("playOff");
  return matchday === null ? t("friendly") : t("matchday", { number: matchday });
}
