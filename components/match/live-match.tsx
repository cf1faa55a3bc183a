import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useEffect, useMemo, useRef, type ReactNode, type RefObject } from "react";
import { ErrorNotice } from "@/components/ui/notice";
import type { Strips } from "@/lib/match/rules/strips";
import { Commentary, Ticker } from "./commentary";
import { commentaryOf } from "./commentary-line";
import { Lineups } from "./lineups";
import { nameOf, scoreAfter, type MatchState } from "./match-state";
import { MatchTactics } from "./match-tactics";
import { Momentum } from "./momentum";
import { PitchCanvas } from "./pitch/pitch-canvas";
import type { Bench } from "./playback/director";
import type { Screen } from "./playback/projector";
import { clockText, Scoreboard } from "./scoreboard";
import { Statistics } from "./statistics";
import { StopCard, waitOf } from "./stop-card";
import { QuickBoard } from "./touchline/quick-board";

interface LiveMatchProps {
  match: MatchState;
  strips: Strips;
  director: Bench;
  screen: Screen;
  /** The button that lets play go on. It gets the focus back from the tactics and the quick-board. */
  playButton: RefObject<HTMLButtonElement | null>;
  controls: ReactNode;
  options: ReactNode;
}

export function LiveMatch({
  match,
  strips,
  director,
  screen,
  playButton,
  controls,
  options,
}: LiveMatchProps): ReactNode {
  const t = useTranslations("match");
  const { teams, side } = match;
  const { events, standing } = screen;
  const lines = useMemo(() => commentaryOf(events, teams), [events, teams]);
  const wait = waitOf(screen);
  const card = wait === "paused" || wait === "prompt" ? undefined : wait;
  const prompt = wait === "prompt" ? screen.touchline.prompt : null;
  const time = standing.summary.shootOut ? t("stops.shootOut") : clockText(screen.half, screen.second);
  const caption =
    wait === "paused"
      ? t("stops.paused")
      : screen.mode === "stopping"
        ? t("controls.tacticsSoon")
        : screen.isSkipping && t("skipping");

  const isInTactics = screen.mode === "tactics";
  // The tactics and the quick-board take the focus, and give it back to Play when they go.
  const hasLentFocus = isInTactics || prompt !== null;
  useEffect(() => {
    const focusPlay = (): void => playButton.current?.focus({ preventScroll: true });
    return hasLentFocus ? focusPlay : undefined;
  }, [hasLentFocus, playButton]);

  // Kicking off, playing on or being asked about it brings the whole pitch into view.
  const stage = useRef<HTMLDivElement>(null);
  const isInView = prompt || wait === "kickOff" ? wait : screen.mode === "playing" || match.duel !== undefined;
  useEffect(() => {
    if (isInView) stage.current?.scrollIntoView();
  }, [isInView]);

  return (
    <div className="flex flex-col gap-5">
      <div ref={stage} className="-scroll-mt-18 overflow-clip rounded-md border-2 border-edge bg-card shadow-print">
        <Scoreboard teams={teams} score={scoreAfter(events)} time={time} events={events} />
        {isInTactics ? (
          <MatchTactics match={match} kit={strips[side].outfield} director={director} screen={screen} />
        ) : (
          <>
            <div className="relative">
              <div className="relative">
                <PitchCanvas camera={director} match={match} strips={strips} label={t("pitch")} />
                <div
                  className={clsx(
                    "absolute inset-0 grid place-items-center p-3 transition-colors",
                    (screen.isSkipping || card) && "bg-night/25",
                  )}
                >
                  <div role="status">
                    {card && <StopCard wait={card} match={match} strips={strips} events={events} />}
                  </div>
                  {caption && (
                    <p className="absolute top-2 rounded-xs bg-night px-3 py-1 font-display text-sun sm:text-xl">
                      {caption}
                    </p>
                  )}
                </div>
                {prompt && <QuickBoard director={director} screen={screen} player={nameOf(teams, prompt.playerId)} />}
              </div>
              <Ticker teams={teams} line={lines.at(-1)} />
            </div>
            <div
              className={clsx(
                "bottom-0 flex flex-col gap-2 bg-card px-3 py-2 lg:**:-scroll-mb-22",
                card && "lg:sticky",
              )}
            >
              <ErrorNotice>{screen.error}</ErrorNotice>
              {controls}
            </div>
            {options}
          </>
        )}
      </div>
      <div className="grid items-start gap-5 md:grid-cols-2 lg:grid-cols-[1.25fr_1fr_1.1fr]">
        <div className="flex min-w-0 flex-col gap-5">
          <Commentary lines={lines} />
          <Momentum teams={teams} strips={strips} events={events} />
        </div>
        <Statistics teams={teams} strips={strips} statistics={standing.summary.statistics} />
        <Lineups teams={teams} strips={strips} ownSide={side} standing={standing} events={events} />
      </div>
    </div>
  );
}
