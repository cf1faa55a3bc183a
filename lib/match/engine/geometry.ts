import { PITCH, TICKS_PER_SECOND } from "../rules/pitch";

// The engine measures in metres and seconds from the centre spot, and the home side always attacks towards +x.
// `up` is x as one side sees it: x times the side's direction, so its own goal is at -GOAL_LINE.
export const GOAL_LINE = PITCH.length / 2;
export const TOUCHLINE = PITCH.width / 2;
export const POST = PITCH.goalWidth / 2;
export const BOX_EDGE = GOAL_LINE - PITCH.boxDepth;
export const LAST_THIRD = PITCH.length / 6;
export const TICK = 1 / TICKS_PER_SECOND;
export const MINUTE = 60 * TICKS_PER_SECOND;

export interface Point {
  x: number;
  y: number;
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(one: Point, other: Point): number {
  return length(one.x - other.x, one.y - other.y);
}

/** To the middle of the goal being attacked. */
export function goalDistance(up: number, y: number): number {
  return length(GOAL_LINE - up, y);
}

/** In the penalty area being attacked. */
export function inBox(up: number, y: number): boolean {
  return up >= BOX_EDGE && Math.abs(y) <= PITCH.boxWidth / 2;
}

export function onPitch(x: number, y: number): boolean {
  return Math.abs(x) <= GOAL_LINE && Math.abs(y) <= TOUCHLINE;
}
