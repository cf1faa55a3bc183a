import type { Position } from "./positions";

export const FORMATIONS = ["4-4-2", "4-3-3", "4-2-3-1", "3-5-2", "5-4-1"] as const;
export type Formation = (typeof FORMATIONS)[number];

export const SIDE_SIZE = 11;

export interface Slot {
  readonly position: Position;
  /** From 0 at the side's own goal line to 1 at the other. */
  readonly x: number;
  /** From 0 at its left touchline to 1 at its right, facing the goal it attacks. */
  readonly y: number;
}

const at = (position: Position, x: number, y: number): Slot => ({ position, x, y });

const KEEPER = at("GK", 0.04, 0.5);
const BACK_FOUR = [at("RB", 0.26, 0.87), at("CB", 0.22, 0.63), at("CB", 0.22, 0.37), at("LB", 0.26, 0.13)];
const BACK_THREE = [at("CB", 0.22, 0.72), at("CB", 0.21, 0.5), at("CB", 0.22, 0.28)];
const MIDDLE_FOUR = [at("RM", 0.54, 0.87), at("CM", 0.48, 0.62), at("CM", 0.48, 0.38), at("LM", 0.54, 0.13)];
const FRONT_TWO = [at("ST", 0.76, 0.62), at("ST", 0.76, 0.38)];
const LONE_STRIKER = at("ST", 0.78, 0.5);

/** The keeper is always slot 0. */
// prettier-ignore
export const SLOTS: Readonly<Record<Formation, readonly Slot[]>> = {
  "4-4-2": [KEEPER, ...BACK_FOUR, ...MIDDLE_FOUR, ...FRONT_TWO],
  "4-3-3": [
    KEEPER, ...BACK_FOUR,
    at("DM", 0.39, 0.5), at("CM", 0.52, 0.7), at("CM", 0.52, 0.3),
    at("RW", 0.72, 0.85), at("LW", 0.72, 0.15), LONE_STRIKER,
  ],
  "4-2-3-1": [
    KEEPER, ...BACK_FOUR,
    at("DM", 0.41, 0.63), at("CM", 0.44, 0.37),
    at("RW", 0.65, 0.85), at("AM", 0.61, 0.5), at("LW", 0.65, 0.15), LONE_STRIKER,
  ],
  "3-5-2": [
    KEEPER, ...BACK_THREE,
    at("RWB", 0.44, 0.9), at("DM", 0.39, 0.5), at("LWB", 0.44, 0.1), at("CM", 0.56, 0.67), at("CM", 0.56, 0.33),
    ...FRONT_TWO,
  ],
  "5-4-1": [KEEPER, at("RWB", 0.33, 0.9), ...BACK_THREE, at("LWB", 0.33, 0.1), ...MIDDLE_FOUR, LONE_STRIKER],
};
