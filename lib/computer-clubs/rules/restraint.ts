import { RESTRAINT } from "./balance";
import type { Limits } from "./crowd";

/** A person's club. Amounts count gold and goods one for one. */
export interface Mark {
  readonly age: number;
  readonly population: number;
  readonly hourly: number;
  readonly takings: number;
  readonly isEnemy: boolean;
}

export interface Allowance extends Limits {
  /** A challenge is for all the takings, so it has no limit but whether it is made. */
  readonly mayChallenge: boolean;
  readonly respite: number;
}

/** How far the computer clubs may go against it. Against a beginner, nowhere. */
export function allowanceFor({ age, population, hourly, takings, isEnemy }: Mark): Allowance | undefined {
  const { beginner, smallBelow, respite, attackANeighbour, lootHours } = RESTRAINT;
  if (age < beginner.age || population < beginner.population) return undefined;
  const isSmall = population < smallBelow;
  const footing = isEnemy && !isSmall ? "war" : "usual";
  const carry = hourly * lootHours;
  return {
    attack: population * attackANeighbour[footing],
    carry,
    mayChallenge: !isSmall || takings <= carry,
    respite: respite[isSmall ? "small" : footing],
  };
}
