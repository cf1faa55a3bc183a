import type { MatchEvent } from "./events";

/** How much of the match a request asks for. None of them changes what happens in it. */
export const VIEWS = ["keyMoments", "whole", "result"] as const;
export type MatchView = (typeof VIEWS)[number];

/** The most seconds of the whole match that one request brings. */
export const MAX_STRETCH_SECONDS = 60;

/** The most orders and calls a coach can give in one match. */
export const MAX_ORDERS = 500;

/** Match seconds shown before and after a key moment, after a kick-off or a prompt, and before play stops. */
export const KEY_MOMENT = { lead: 10, tail: 2, opening: 8, beforePrompt: 5, beforeWhistle: 3 } as const;

/** Match seconds kept before and after a goal, and how many goals of one match are kept. */
export const REPLAY = { lead: 8, tail: 2, goals: 10 } as const;

/** A longer stretch is watched fast, so it is sent with every second frame left out. */
export const FULL_DETAIL_SECONDS = 15;

/** A hopeful shot that misses is left to the commentary. */
const WORTHWHILE_CHANCE = 0.05;

export function isKeyMoment(event: MatchEvent): boolean {
  switch (event.type) {
    case "shot":
      return event.chance >= WORTHWHILE_CHANCE || (event.outcome !== "missed" && event.outcome !== "blocked");
    case "foul":
      return event.penalty;
    case "card":
      return event.card !== "yellow";
    default:
      return event.type === "goal" || event.type === "shootOutKick";
  }
}

/** Match seconds to a real second. */
export const KEY_MOMENT_SPEED = 1.5;
/** Brisker, so that a newcomer has seen one through within five minutes of signing up. */
export const FRIENDLY_SPEED = 2.5;
export const WHOLE_MATCH_SPEEDS = [1, 2, 5, 10] as const;

/** Real seconds that the clock takes to run through play that is left out. */
export const SKIP_SECONDS = 1.2;
/** Real seconds of the whole match that a browser asks for at a time. */
export const STRETCH_SECONDS = 3;
