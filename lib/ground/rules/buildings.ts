export const BUILDING_KINDS = [
  "clubhouse",
  "stadium",
  "shop",
  "cafe",
  "gym",
  "clinic",
  "fanzone",
  "allotment",
  "warehouse",
  "ticketOffice",
  "sponsorBoards",
  "technicalOffice",
] as const;
export type BuildingKind = (typeof BUILDING_KINDS)[number];

export type Look = 0 | 1 | 2 | 3;

/** A building's look changes at levels 4, 7 and 10. */
export function lookOf(level: number): Look {
  return level >= 10 ? 3 : level >= 7 ? 2 : level >= 4 ? 1 : 0;
}

/** Visitors see the last look a level early, or it would tell them that a building is at exactly level 10. */
export function publicLookOf(level: number): Look {
  return level >= 9 ? 3 : lookOf(level);
}

/** The side of its square footprint, in tiles. */
export function sizeOf(kind: BuildingKind): number {
  return kind === "stadium" ? 8 : 4;
}
