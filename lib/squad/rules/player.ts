import type { Archetype, FEET, JOBS, Personality, Trait } from "./character";
import type { Name } from "./names";
import type { Rated } from "./ratings";

export interface Player extends Name, Rated {
  readonly id: string;
  readonly number: number;
  readonly age: number;
  readonly foot: (typeof FEET)[number];
  readonly archetype: Archetype;
  readonly traits: readonly Trait[];
  readonly personality: Personality;
  readonly job: (typeof JOBS)[number];
  /** A trialist trains with the squad but isn't registered for the league. */
  readonly onTrial: boolean;
}
