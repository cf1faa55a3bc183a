import { FORMATIONS, SLOTS, type Formation } from "./formations";
import type { Position } from "./positions";
import { positionRating, type Rated } from "./ratings";

export interface Eleven<P> {
  readonly formation: Formation;
  /** In the order of the formation's slots. */
  readonly players: readonly P[];
  /** Their average rating in those slots. */
  readonly rating: number;
}

type Rate<P> = (player: P, position: Position) => number;

/** A sound eleven in a formation, from at least eleven players. */
export function pickEleven<P extends Rated>(players: readonly P[], formation: Formation): Eleven<P> {
  return fill(players, formation, rememberedRatings());
}

/** The strongest eleven in any formation. */
export function bestEleven<P extends Rated>(players: readonly P[]): Eleven<P> {
  const rate = rememberedRatings<P>();
  return FORMATIONS.map((formation) => fill(players, formation, rate)).reduce((best, next) =>
    next.rating > best.rating ? next : best,
  );
}

export function squadStrength(players: readonly Rated[]): number {
  return bestEleven(players).rating;
}

function fill<P extends Rated>(players: readonly P[], formation: Formation, rate: Rate<P>): Eleven<P> {
  const positions = SLOTS[formation].map((slot) => slot.position);
  const order = assign(players, positions, rate).slice(0, positions.length);
  const total = positions.reduce((sum, position, slot) => sum + (order[slot] ? rate(order[slot], position) : 0), 0);
  return { formation, players: order, rating: total / positions.length };
}

/** Orders the players so that the first ones fill the positions, and no exchange of two would improve the side. */
export function assign<P>(players: readonly P[], positions: readonly Position[], rate: Rate<P>): P[] {
  const order = [...players];
  const worth = (player: P, place: number): number => (positions[place] ? rate(player, positions[place]) : 0);
  for (let improved = true; improved;) {
    improved = false;
    for (let slot = 0; slot < Math.min(positions.length, order.length); slot++) {
      for (let other = slot + 1; other < order.length; other++) {
        const [holder, rival] = [order[slot] as P, order[other] as P];
        if (worth(rival, slot) + worth(holder, other) <= worth(holder, slot) + worth(rival, other)) continue;
        [order[slot], order[other]] = [rival, holder];
        improved = true;
      }
    }
  }
  return order;
}

function rememberedRatings<P extends Rated>(): Rate<P> {
  const known = new Map<P, Partial<Record<Position, number>>>();
  return (player, position) => {
    const ratings = known.get(player) ?? {};
    known.set(player, ratings);
    return (ratings[position] ??= positionRating(player, position));
  };
}
