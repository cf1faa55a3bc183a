import type { Stop } from "@/lib/match/rules/events";
import { readFrame, type Frame } from "@/lib/match/rules/frames";
import { TICKS_PER_SECOND, type Side } from "@/lib/match/rules/pitch";
import { SKIP_SECONDS } from "@/lib/match/rules/viewing";
import { SECOND } from "@/lib/platform/rules/time";
import { GLANCE, LIVE, PAUSES } from "./balance";

/** Someone who has come to a duel, to coach or only to watch. Times are real. */
export interface Seat {
  readonly side: Side;
  readonly coaching: boolean;
  readonly tookControl: boolean;
  readonly wantsResult: boolean;
  /** The passage after which he last asked to carry on. */
  readonly readyAfter: number;
  readonly orders: number;
  readonly seenAt: number;
}

/** The passage on screen, and what play waits for at its end. */
export interface Interval {
  readonly number: number;
  readonly endsAt: number;
  readonly wait: Stop | "kickOff" | null;
  /** The side whose coach is being asked about a counter-attack. */
  readonly prompted: Side | undefined;
  readonly alertEndsAt: number;
}

export function presentAt(seats: readonly Seat[], now: number): Seat[] {
  return seats.filter(({ seenAt }) => now - seenAt <= LIVE.goneAfter);
}

/** True with nobody there, too: then there is no one to play it slowly for. */
export const allWantResult = (present: readonly Seat[]): boolean => present.every(({ wantsResult }) => wantsResult);

/** When the next passage starts, unless somebody does something first. Nothing cuts the defender's alert short. */
export function resumption(
  { number, endsAt, wait, prompted, alertEndsAt }: Interval,
  present: readonly Seat[],
): number {
  if (allWantResult(present)) return alertEndsAt;
  const pause = wait ? PAUSES[wait] : 0;
  const unready = present.filter(({ side, readyAfter }) => readyAfter < number && side === (prompted ?? side));
  const patience = unready.map(({ coaching }) => (coaching ? pause : Math.min(pause, GLANCE)));
  return endsAt + Math.max(0, ...patience);
}

/** The real milliseconds that a passage takes to watch, with the clock's run through the play left out before it. */
export function showingTime(from: Frame, frames: readonly Frame[]): number {
  const [first, last] = [readFrame(frames[0] ?? from).tick, readFrame(frames.at(-1) ?? from).tick];
  const skip = first > readFrame(from).tick ? SKIP_SECONDS : 0;
  return Math.round((skip + (last - first) / TICKS_PER_SECOND / LIVE.speed) * SECOND);
}
