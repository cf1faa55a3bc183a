import { DAY } from "@/lib/platform/rules/time";

/** Cells run from −200 to 200 both ways. */
export const MAP_RADIUS = 200;

/** No ground stands this near the arena. */
export const ARENA_CLEARING = 6;
/** How far a new club is from the one before it. It is at least the smaller from every other, while the map has room. */
export const NEIGHBOUR_DISTANCE = { min: 3, max: 5 } as const;
/** A new club is placed, where possible, this near to grounds that are good at its two weak goods. */
export const GOODS_REACH = 8;

export const LANDMARK_SHARE = 0.03;
export const LANDMARK_REACH = 7;
export const LANDMARK_BONUS = 0.25;
/** The shares of landmarks that give two resources, and twice the bonus. */
export const RARE_LANDMARKS = { twin: 0.1, grand: 0.06 } as const;
/** The home Clubhouse levels at which a club may hold its first, second and third landmark. */
export const LANDMARKS_AT = [5, 8, 10] as const;

/** Counted from the start of each era. */
export const ARENA_OPENS_AFTER = 75 * DAY;
export const ARENA_HOLD_TO_WIN = 7 * DAY;

/** The map loads in squares of so many cells a side: areas in detail, and regions as dots. */
export const AREA_SIDE = 32;
export const REGION_SIDE = 64;
export const PLACES_PER_PAGE = 25;
export const SEARCH_RESULTS = 6;

/** Who drinks, farms or haggles at a landmark that no club holds, for each 25% that it gives. */
export const LANDMARK_LOCALS = { regulars: 30, stewards: 10, oldGuard: 5 } as const;

/** The arena's garrison when it opens, and once more for each so many people in the world, up to a most. */
export const ARENA_LOCALS = { stewards: 300, oldGuard: 200, minibusMob: 100 } as const;
export const ARENA_GROWTH = { people: 30, most: 20 } as const;
export const ARENA_LISTED = 20;
