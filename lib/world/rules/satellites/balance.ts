import { HOUR } from "@/lib/platform/rules/time";

/** How many satellites a club may have, from each level of its home Clubhouse. */
export const SATELLITES_AT = [
  { clubhouse: 5, satellites: 1 },
  { clubhouse: 8, satellites: 2 },
  { clubhouse: 10, satellites: 4 },
] as const;
export const NAME_LENGTH = { min: 2, max: 30 } as const;
/** How far around a cell the founding form looks. */
export const PLOTS_AROUND = 3;

export const FULL_LOYALTY = 100;
/** World time. */
export const LOYALTY_POINT_EVERY = HOUR;
export const LOYALTY_A_DEALMAKER = { min: 20, max: 25 } as const;

/** Each ground's lorries. One carries, all told, as much as its Warehouse holds of one resource. */
export const LORRIES = 3;
/** Cells an hour. */
export const LORRY_SPEED = 12;
