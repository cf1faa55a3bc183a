/** The pitch, in metres. */
export const PITCH = {
  length: 105,
  width: 68,
  goalWidth: 7.32,
  goalHeight: 2.44,
  boxDepth: 16.5,
  boxWidth: 40.32,
  penaltySpot: 11,
  circleRadius: 9.15,
} as const;

/** A tick is one step of the engine and one frame of the picture. */
export const TICKS_PER_SECOND = 4;

export const SIDES = ["home", "away"] as const;
export type Side = (typeof SIDES)[number];
export type BySide<T> = Record<Side, T>;

export type Half = 1 | 2;
