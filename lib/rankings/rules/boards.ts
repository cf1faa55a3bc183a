/** What can be counted for a club. `measures.ts` has the SQL of each. */
export type Measure = "population" | "grounds";

export interface Board {
  readonly of: "club" | "alliance";
  /** An alliance's is the sum over its members. */
  readonly measure: Measure;
  readonly perMember?: true;
}

/** Every ranking. A new one is a row here, its words in the messages and, if it counts something new, a measure. */
export const BOARDS = {
  population: { of: "club", measure: "population" },
  grounds: { of: "club", measure: "grounds" },
  alliances: { of: "alliance", measure: "population" },
  perMember: { of: "alliance", measure: "population", perMember: true },
  territory: { of: "alliance", measure: "grounds" },
} as const satisfies Record<string, Board>;

export type BoardName = keyof typeof BOARDS;
export const BOARD_NAMES = Object.keys(BOARDS) as [BoardName, ...BoardName[]];
