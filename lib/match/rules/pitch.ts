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

export const opponentOf = (side: Side): Side => (side === "home" ? "away" : "home");

/** The third and fourth are extra time. */
export const HALVES = [1, 2, 3, 4] as const;
export type Half = (typeof HALVES)[number];

/** The minutes on the clock between which each half is played. */
export const HALF_MINUTES = {
  1: { from: 0, to: 45 },
  2: { from: 45, to: 90 },
  3: { from: 90, to: 105 },
  4: { from: 105, to: 120 },
} as const;
