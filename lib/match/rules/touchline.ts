import type { Call } from "./call";
import { PITCH } from "./pitch";

export const CHALK_ORDERS = ["highPress", "offsideTrap", "parkTheBus", "allOutAttack"] as const;
export type ChalkOrder = (typeof CHALK_ORDERS)[number];

export const CHALK = {
  costs: { highPress: 3, offsideTrap: 2, parkTheBus: 4, allOutAttack: 1 },
  capacity: 6,
  minutesAPoint: 8,
  minutesAnOrder: 10,
} as const;

/** Thirds of the pitch, from the coach's own goal. */
export const SECTORS = ["defence", "midfield", "attack"] as const;
export type Sector = (typeof SECTORS)[number];

/** What a coach can shout to the sector he is near. */
export const SHOUTS = ["encourage", "pushUp", "dropBack"] as const;
export type Shout = (typeof SHOUTS)[number];

export const TONES = ["calm", "fire"] as const;

/** What the man leading a counter-attack can be told to do. */
export const PLAYS = ["throughBall", "goWide", "keepIt"] as const;

/** One coach's side of the white line, as he may know it. */
export interface Touchline {
  /** Where he stands, in metres from his own goal line. */
  x: number;
  /** The sector he is in or walking to. */
  sector: Sector;
  /** Points on the chalk bar, with the fraction that has refilled. */
  chalk: number;
  orders: { order: ChalkOrder; untilTick: number }[];
  /** The last shout, while it is still heeded. He can't give another until then. */
  shout: { shout: Shout; sector: Sector; untilTick: number } | null;
  /** Whether play is stopped and he has not yet had his one word at this stoppage. */
  canTalk: boolean;
  /** A counter-attack that waits for him to pick the play. */
  prompt: { playerId: string } | null;
}

export const sectorAt = (x: number): Sector => SECTORS[Math.floor((3 * x) / PITCH.length)] ?? "attack";

export type CallProblem = "noChalk" | "orderRunning" | "stillShouting" | "noTimeToTalk" | "notOnPitch" | "noPrompt";

/** Why a call can't be made now, or null when it can. `playing` are the side's players on the pitch. */
export function callProblem(touchline: Touchline, playing: readonly string[], call: Call): CallProblem | null {
  switch (call.type) {
    case "chalk":
      if (touchline.orders.some(({ order }) => order === call.order)) return "orderRunning";
      return touchline.chalk < CHALK.costs[call.order] ? "noChalk" : null;
    case "shout":
      return touchline.shout ? "stillShouting" : null;
    case "talk":
      if (!touchline.canTalk) return "noTimeToTalk";
      return playing.includes(call.playerId) ? null : "notOnPitch";
    case "answer":
      return touchline.prompt ? null : "noPrompt";
    case "walk":
      return null;
  }
}
