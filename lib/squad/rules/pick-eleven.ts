import { munkres } from "munkres";
import { maxBy } from "@/lib/platform/rules/numbers";
import { FORMATIONS, SLOTS, type Formation } from "./formations";
import type { Position } from "./positions";
import { elevenRating, positionRating, type Rated } from "./ratings";

export interface Eleven<P> {
  readonly formation: Formation;
  /** In the order of the formation's slots. */
  readonly players: readonly P[];
  /** Their average rating in those slots. */
  readonly rating: number;
}

type Costs = (position: Position) => number[];

/** What each player costs in a position, worked out once however many slots and formations ask. */
function costsOf(players: readonly Rated[]): Costs {
  const known: Partial<Record<Position, number[]>> = {};
  return (position) => (known[position] ??= players.map((player) => -positionRating(player, position)));
}

/** The strongest eleven in a formation, from at least eleven players. */
export function pickEleven<P extends Rated>(
  players: readonly P[],
  formation: Formation,
  costs = costsOf(players),
): Eleven<P> {
  const positions = SLOTS[formation].map((slot) => slot.position);
  const picked = fillPositions(players, positions, costs);
  return { formation, players: picked, rating: elevenRating(picked, formation) };
}

/** The strongest eleven in any formation. */
export function bestEleven<P extends Rated>(players: readonly P[]): Eleven<P> {
  const costs = costsOf(players);
  const elevens = FORMATIONS.map((formation) => pickEleven(players, formation, costs));
  return maxBy(elevens, ({ rating }) => rating);
}

export function squadStrength(players: readonly Rated[]): number {
  return bestEleven(players).rating;
}

/** One player for each position, in order, with the highest total rating there is. */
export function fillPositions<P extends Rated>(
  players: readonly P[],
  positions: readonly Position[],
  costs = costsOf(players),
): P[] {
  if (players.length < positions.length) throw new RangeError("There are fewer players than positions to fill");
  return munkres(positions.map(costs))
    .sort(([one], [other]) => one - other)
    .flatMap(([, player]) => players[player] ?? []);
}
