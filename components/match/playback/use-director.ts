import { useEffect, useState, useSyncExternalStore } from "react";
import { useCommand } from "@/components/data/use-command";
import { FRIENDLY_SPEED, KEY_MOMENT_SPEED } from "@/lib/match/rules/viewing";
import type { CareerMatch } from "../match-state";
import { prefers } from "../preferences";
import type { Animated } from "./animated";
import { Director } from "./director";
import type { Screen } from "./projector";

/** A tab that was hidden picks up where it was, instead of leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.25;
// A step number guards each request, and its answer holds all that changed.
const SELF_CONTAINED = { repeatable: true, refreshes: [] };

export function useDirector(match: CareerMatch, refetch: () => Promise<{ data?: CareerMatch }>): [Director, Screen] {
  const { mutateAsync: advance } = useCommand("match.advance", SELF_CONTAINED);
  const { mutateAsync: order } = useCommand("match.order", SELF_CONTAINED);
  const { mutateAsync: call } = useCommand("match.call", SELF_CONTAINED);
  const [director] = useState(
    () =>
      new Director(
        match,
        {
          advance: (request) => advance({ matchId: match.id, ...request }),
          order: (request) => order({ matchId: match.id, ...request }),
          call: (request) => call({ matchId: match.id, ...request }),
          look: async () => (await refetch()).data,
        },
        () => prefers("untimedPrompts"),
        match.matchday === null && !match.playOff ? FRIENDLY_SPEED : KEY_MOMENT_SPEED,
      ),
  );

  useEffect(() => director.catchUp(match), [director, match]);

  return [director, useScreen(director)];
}

/** Runs a director on every animation frame, by at most `longestFrame` seconds, and follows its screen. */
export function useScreen<Shown extends object>(
  director: Animated<Shown>,
  longestFrame = LONGEST_FRAME_SECONDS,
): Shown {
  useEffect(() => {
    let before = performance.now();
    let request = requestAnimationFrame(function onFrame(now) {
      director.update(Math.min(longestFrame, Math.max(0, now - before) / 1000));
      before = now;
      request = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(request);
  }, [director, longestFrame]);

  return useSyncExternalStore(director.subscribe, director.screen, director.screen);
}
