import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useMemo, useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Icon } from "@/components/ui/icon";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import type { MatchEvent } from "@/lib/match/rules/events";
import { readFrame, type Frame } from "@/lib/match/rules/frames";
import type { Strips } from "@/lib/match/rules/strips";
import { isKeyMoment } from "@/lib/match/rules/viewing";
import { Ticker } from "../commentary";
import { commentaryOf } from "../commentary-line";
import { minuteOf, scoreAfter, type MatchState } from "../match-state";
import { PitchCanvas } from "../pitch/pitch-canvas";
import { useScreen } from "../playback/use-director";
import { clockText, Scoreboard } from "../scoreboard";
import { Screening } from "./screening";

interface CinemaProps {
  match: MatchState;
  strips: Strips;
  events: readonly MatchEvent[];
}

/** What a moment is remembered for: its goal, or else its first chance. */
function headlineOf(frames: readonly Frame[], events: readonly MatchEvent[]): MatchEvent | undefined {
  const [from, until] = [readFrame(frames[0] ?? []).tick, readFrame(frames.at(-1) ?? []).tick];
  const within = events.filter((event) => isKeyMoment(event) && event.tick >= from && event.tick <= until);
  return within.find(({ type }) => type === "goal") ?? within[0];
}

function Moments({ match, strips, events, moments }: CinemaProps & { moments: Frame[][] }): ReactNode {
  const t = useTranslations("match.highlights");
  const { teams } = match;
  const [screening] = useState(() => new Screening(moments));
  const { tick, half, second, moment, mode } = useScreen(screening);
  const lines = useMemo(() => commentaryOf(events, teams), [events, teams]);
  const headlines = useMemo(() => moments.map((frames) => headlineOf(frames, events)), [moments, events]);
  const told = events.filter((event) => event.tick <= tick);
  return (
    <div className="flex flex-col gap-3">
      <div className="relative overflow-hidden rounded-sm border-2 border-edge">
        <Scoreboard teams={teams} score={scoreAfter(told)} time={clockText(half, second)} events={told} />
        <PitchCanvas camera={screening} match={match} strips={strips} label={t("picture")} />
        <Ticker teams={teams} line={lines.findLast(({ event }) => event.tick <= tick)} />
      </div>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Button icon={mode === "playing" ? "pause" : "play"} className="min-w-36" onClick={() => screening.toggle()}>
          {t(mode === "playing" ? "pause" : mode === "paused" ? "play" : "again")}
        </Button>
        <p className="text-sm font-bold text-muted">{t("moment", { number: moment + 1, count: moments.length })}</p>
      </div>
      <div role="group" aria-label={t("moments")} className="flex flex-wrap gap-1">
        {headlines.map((event, at) => {
          const [minute, isGoal] = [event ? minuteOf(event) : "", event?.type === "goal"];
          return (
            <button
              key={at}
              type="button"
              aria-label={t("goTo", { minute, isGoal: String(isGoal) })}
              aria-current={at === moment}
              className={clsx(
                "flex min-h-9 min-w-11 items-center justify-center gap-1 rounded-xs border-2 px-1.5 text-sm font-extrabold",
                at === moment ? "border-edge bg-ink text-card" : isGoal ? "border-edge bg-sun text-night" : "bg-sunken",
              )}
              onClick={() => screening.playFrom(at)}
            >
              {isGoal && <Icon name="ball" />}
              {minute}
            </button>
          );
        })}
      </div>
    </div>
  );
}

/** A finished match's key moments, one after another, with the score and commentary as they stood. */
function Cinema(props: CinemaProps): ReactNode {
  const t = useTranslations("match.highlights");
  const { id, duel } = props.match;
  const query = useGameQuery(duel ? "duel.highlights" : "match.highlights", duel ? { duelId: id } : { matchId: id });
  return (
    <Loaded query={query}>
      {({ moments, isWhole }) => (
        <>
          {!isWhole && <Notice className="mb-3">{t("goalsOnly")}</Notice>}
          {moments.length > 0 ? <Moments {...props} moments={moments} /> : isWhole && <p>{t("none")}</p>}
        </>
      )}
    </Loaded>
  );
}

export function WatchReplay(props: CinemaProps): ReactNode {
  const t = useTranslations("match.highlights");
  if (props.match.duel?.hasReplays === false) return null;
  const trigger = (
    <Button variant="secondary" icon="play">
      {t("open")}
    </Button>
  );
  return (
    <Dialog wide title={t("title")} trigger={trigger}>
      <Cinema {...props} />
    </Dialog>
  );
}
