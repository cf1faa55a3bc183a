import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Footballer } from "@/components/art/footballer";
import { Portrait } from "@/components/art/portrait";
import type { MatchEvent } from "@/lib/match/rules/events";
import type { Strips } from "@/lib/match/rules/strips";
import { markOf } from "./mark";
import { BREAKS, minuteOf, nameOf, sideOfPlayer, type MatchState } from "./match-state";
import type { Screen } from "./playback/projector";
import { Occasion } from "./scoreboard";

const MARKS = { goal: "goal", redCard: "red", injury: "injury" } as const;
export type Wait = "kickOff" | "halfTime" | "paused" | "prompt" | keyof typeof MARKS;

/** Why the picture is still, or nothing while it moves. */
export function waitOf({ mode, isMidPassage, standing: { stop }, second, touchline }: Screen): Wait | undefined {
  if (mode !== "waiting" && mode !== "prompting") return undefined;
  if (isMidPassage || stop === "stoppage" || stop === "fullTime") return "paused";
  if (stop === "prompt" && !touchline.prompt) return "paused";
  return stop ?? (second === 0 ? "kickOff" : "paused");
}

interface CardProps {
  title: string;
  art?: ReactNode;
  isGood?: boolean;
  children: ReactNode;
}

function Card({ title, art, isGood, children }: CardProps): ReactNode {
  return (
    <div
      className={clsx(
        "sticker flex max-w-xl animate-arrive items-center gap-3 px-3 py-1.5 text-night sm:gap-5 sm:px-6 sm:py-4",
        isGood ? "-rotate-2 bg-sun" : "bg-cream",
      )}
    >
      {art}
      <div className="min-w-0">
        <h2 className={isGood ? "text-4xl sm:text-6xl" : "text-2xl text-balance sm:text-4xl"}>{title}</h2>
        <div className="text-xs font-semibold sm:text-base">{children}</div>
      </div>
    </div>
  );
}

interface StopCardProps {
  wait: Exclude<Wait, "paused" | "prompt">;
  match: MatchState;
  strips: Strips;
  events: readonly MatchEvent[];
}

/** What play has stopped for, laid over the pitch like a sticker. */
export function StopCard({ wait, match, strips, events }: StopCardProps): ReactNode {
  const { teams, side } = match;
  const t = useTranslations("match");
  if (wait === "halfTime") {
    const name = BREAKS[events.at(-1)?.half ?? 1];
    return <Card title={t(`stops.${name}`)}>{t(`stops.${name}Text`)}</Card>;
  }
  if (wait === "kickOff") {
    const art = <Footballer playerId={teams[side].players[1]?.id ?? ""} kit={strips[side].outfield} scale={3} />;
    return (
      <Card title={t("stops.kickOff")} art={art}>
        <p className="font-extrabold">
          <Occasion match={match} />
        </p>
        <p>{t("stops.kickOffText", { direction: side === "home" ? "right" : "left" })}</p>
        {match.rain && <p>{t("stops.rain")}</p>}
        {strips.away.outfield !== teams.away.kit && <p>{t("stops.changeKit", { team: teams.away.name })}</p>}
      </Card>
    );
  }
  const event = events.findLast((candidate) => markOf(candidate) === MARKS[wait]);
  if (!event || !("playerId" in event)) return null;
  const isGood = wait === "goal" && event.side === side;
  const title = wait === "goal" ? t(isGood ? "stops.goalFor" : "stops.goalAgainst") : t(`stops.${wait}`);
  const portrait = <Portrait playerId={event.playerId} kit={strips[sideOfPlayer(event)].outfield} scale={3} />;
  return (
    <Card title={title} art={portrait} isGood={isGood}>
      <p className="text-base font-black sm:text-xl">
        {nameOf(teams, event.playerId)} {minuteOf(event)}{" "}
        {event.type === "goal" && event.ownGoal && `(${t("ownGoal")})`}
      </p>
      {event.type === "goal" && event.assistId && (
        <p>{t("report.assist", { player: nameOf(teams, event.assistId) })}</p>
      )}
      <p>{teams[sideOfPlayer(event)].name}</p>
    </Card>
  );
}
