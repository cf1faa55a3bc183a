import type { Sticker } from "@/lib/cards/rules/sticker";
import { tierAbove } from "@/lib/squad/rules/tiers";
import { stacksOf } from "../album/arrange";
import type { Album } from "../views";

/** Cards that are the same to the recycler: one new face, or one player's spares of a tier. */
export interface Pile {
  readonly key: string;
  readonly sticker: Sticker;
  readonly isFace: boolean;
  /** Of the tier that their player needs in order to rise. */
  readonly isWanted: boolean;
  readonly cardIds: readonly string[];
}

/** How many of each pile are picked, by its key. */
export type Picks = Readonly<Record<string, number>>;

/** The least valuable first. */
export function pilesOf({ players, faces }: Album): Pile[] {
  const spares = players.flatMap((player) =>
    stacksOf(player).map(({ tier, spares: cards }) => ({
      key: `${player.playerId}/${tier}`,
      sticker: { ...player, tier },
      isFace: false,
      isWanted: tier === player.tier && tierAbove(tier) !== undefined,
      cardIds: cards.map(({ id }) => id),
    })),
  );
  const strangers = faces.map((face) => ({
    key: face.playerId,
    sticker: face,
    isFace: true,
    isWanted: false,
    cardIds: [face.playerId],
  }));
  return [...strangers, ...spares].sort(
    ({ sticker: one }, { sticker: other }) => one.tier - other.tier || one.rating - other.rating,
  );
}

export const pickAll = (piles: readonly Pile[]): Picks =>
  Object.fromEntries(piles.map(({ key, cardIds }) => [key, cardIds.length]));

export function pickedCards(
  piles: readonly Pile[],
  picks: Picks,
): (Pick<Sticker, "tier"> & { id: string; isWanted: boolean })[] {
  return piles.flatMap(({ key, sticker: { tier }, cardIds, isWanted }) =>
    cardIds.slice(0, picks[key] ?? 0).map((id) => ({ id, tier, isWanted })),
  );
}
