import type { Stock } from "@/lib/platform/rules/resources";
import { NO_STOCK } from "./stock";

export type Freeze = "holiday" | "ban";

/** What the world outside does to a ground's production. */
export interface Modifiers {
  /** The television rights of the club's division, in percent of the Sponsor Boards' plain takings. */
  readonly rights: number;
  /** The percent that the club's landmarks add to each resource. */
  readonly bonuses: Stock;
  /** How much of the ground's own good supporters eat in an hour. */
  readonly upkeep: number;
  /** While there is any, nothing is made and nothing is eaten. */
  readonly frozenBy: readonly Freeze[];
}

const PLAIN: Modifiers = { rights: 100, bonuses: NO_STOCK, upkeep: 0, frozenBy: [] };

/** A simulation has none, and neither has a copy that a browser kept before there were any. */
export const modifiersOf = ({ modifiers }: { readonly modifiers?: Modifiers }): Modifiers => modifiers ?? PLAIN;

export const isFrozen = (estate: { readonly modifiers?: Modifiers }): boolean =>
  modifiersOf(estate).frozenBy.length > 0;
