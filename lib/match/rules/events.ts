import type { Call } from "./call";
import type { BySide, Half, Side } from "./pitch";

/** Metres, as the event's side sees the pitch: x from its own goal line, y from its left touchline. */
export interface Place {
  x: number;
  y: number;
}

export interface Moment {
  tick: number;
  half: Half;
  /** The minute being played, from 1. In added time it stays at the half's last and `added` counts on. */
  minute: number;
  added: number;
}

/** How a chance came about. */
export const ORIGINS = ["openPlay", "counter", "cross", "corner", "freeKick", "penalty"] as const;
export type Origin = (typeof ORIGINS)[number];

export type ShotOutcome = "goal" | "saved" | "blocked" | "woodwork" | "missed";

interface Deed {
  side: Side;
  playerId: string;
  place: Place;
}

export type Happening =
  | { type: "kickOff"; side: Side }
  /** Told when its outcome is known. One that goes in is followed by a `goal` on the same tick. */
  | (Deed & {
      type: "shot";
      outcome: ShotOutcome;
      header: boolean;
      origin: Origin;
      /** How often a shot from there goes in, 0 to 1. */
      chance: number;
      assistId: string | null;
      /** The keeper who saved it or the player who blocked it. */
      stoppedById: string | null;
    })
  /** `side` is credited with it; the scorer of an own goal plays for the other one. */
  | (Deed & {
      type: "goal";
      ownGoal: boolean;
      header: boolean;
      origin: Origin;
      assistId: string | null;
      score: BySide<number>;
    })
  /** A player took on his man in the last third. */
  | (Deed & { type: "dribble"; opponentId: string; won: boolean })
  /** `side` and `playerId` are the offender's. */
  | (Deed & { type: "foul"; victimId: string; penalty: boolean })
  | (Deed & { type: "card"; card: "yellow" | "secondYellow" | "red" })
  | (Deed & { type: "offside" })
  | (Deed & { type: "injury" })
  | { type: "corner"; side: Side }
  | { type: "substitution"; side: Side; offId: string; onId: string }
  | { type: "newKeeper"; side: Side; playerId: string }
  | { type: "tactics"; side: Side }
  /** A card or an injury made a waiting order illegal. */
  | { type: "orderDropped"; side: Side }
  | { type: "call"; side: Side; call: Call }
  /** `rule` is its place on the Ghost Board, from 0. */
  | { type: "ghostRule"; side: Side; rule: number; outcome: "fired" | "skipped" }
  | { type: "shootOutKick"; side: Side; playerId: string; scored: boolean }
  | { type: "addedTime"; minutes: number }
  /** Any break: also those before and in extra time, and the one before a shoot-out. */
  | { type: "halfTime"; score: BySide<number> }
  /** `forfeitedBy` names a side left with fewer than seven. */
  | { type: "fullTime"; score: BySide<number>; forfeitedBy: Side | null };

export type MatchEvent = Moment & Happening;

/** Why a watched match waits. A `stoppage` is a dead ball at which the caller asked to stop. */
export const STOPS = ["prompt", "stoppage", "injury", "redCard", "goal", "halfTime", "fullTime"] as const;
export type Stop = (typeof STOPS)[number];
