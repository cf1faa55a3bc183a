/** What a club adds to with each contest. */
export const TALLIES = ["attack", "defence", "loot"] as const;
export type Tally = (typeof TALLIES)[number];

/** What can be counted for a club. `measures.ts` has the SQL of each. */
export type Measure = "population" | "grounds" | Tally;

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
  attacker: { of: "club", measure: "attack" },
  defender: { of: "club", measure: "defence" },
  raider: { of: "club", measure: "loot" },
  alliances: { of: "alliance", measure: "population" },
  allianceAttack: { of: "alliance", measure: "attack" },
  allianceDefence: { of: "alliance", measure: "defence" },
  perMember: { of: "alliance", measure: "population", perMember: true },
  territory: { of: "alliance", measure: "grounds" },
} as const satisfies Record<string, Board>;

export type BoardName = keyof typeof BOARDS;
export const BOARD_NAMES = Object.keys(BOARDS) as [BoardName, ...BoardName[]];

/** The tally behind a ranking that is read as it stands, not from the hour's edition. */
export function liveTally(name: BoardName): Tally | undefined {
  const { of, measure } = BOARDS[name];
  return of === "club" ? TALLIES.find((tally) => tally === measure) : undefined;
}
