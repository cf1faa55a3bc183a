import type { Archetype, FEET, JOBS, Personality, Trait } from "./character";
import type { Name } from "./names";
import type { Rated } from "./ratings";
import type { Tier } from "./tiers";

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
  /** His own card's. */
  readonly tier: Tier;
  /** Euros a month from the sporting budget, without which a star from a pack won't be registered. */
  readonly asks: number;
}
