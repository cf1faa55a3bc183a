import { fuse, threeOf, type Card, type Fusion } from "@/lib/cards/rules/album";
import type { Sticker } from "@/lib/cards/rules/sticker";
import { POSITIONS } from "@/lib/squad/rules/positions";
import { TIERS, type Tier } from "@/lib/squad/rules/tiers";
import type { Album, AlbumPlayer } from "../views";

export const FILTERS = ["all", "fusable", "spares", "faces"] as const;
export const ORDERS = ["position", "tier", "rating", "name"] as const;

export interface Arrangement {
  readonly filter: (typeof FILTERS)[number];
  readonly tier?: Tier;
  readonly order: (typeof ORDERS)[number];
}

/** One player's cards of one tier, and what fusing three of them would do. */
export interface Stack {
  readonly tier: Tier;
  readonly spares: readonly Card[];
  readonly three?: readonly Card[];
  readonly fusion?: Fusion;
}

export function stacksOf({ cards, experience }: AlbumPlayer): Stack[] {
  return TIERS.map((tier) => {
    const three = threeOf(cards, tier);
    const spares = cards.filter((card) => card.kind === "spare" && card.tier === tier);
    return { tier, spares, three, fusion: three && fuse(three, experience) };
  }).filter(({ spares }) => spares.length > 0);
}

/** The fusion to offer first: the one that raises him, or else the lowest among his spares. */
export function readyStack(player: AlbumPlayer): Stack | undefined {
  const ready = stacksOf(player).filter(({ fusion }) => fusion && !fusion.problem);
  return ready.find(({ tier }) => tier === player.tier) ?? ready[0];
}

const COMPARE: Record<Arrangement["order"], (one: Sticker, other: Sticker) => number> = {
  position: (one, other) => POSITIONS.indexOf(one.position) - POSITIONS.indexOf(other.position),
  tier: (one, other) => other.tier - one.tier,
  rating: (one, other) => other.rating - one.rating,
  name: (one, other) => one.lastName.localeCompare(other.lastName, "ca"),
};

/** A player passes the tier filter by any card of his. */
export function arrange(album: Album, { filter, tier, order }: Arrangement): Pick<Album, "players" | "faces"> {
  const compare = (one: Sticker, other: Sticker): number => COMPARE[order](one, other) || COMPARE.rating(one, other);
  const passes = (player: AlbumPlayer): boolean =>
    ({ all: true, fusable: Boolean(readyStack(player)), spares: player.cards.length > 1, faces: false })[filter];
  const players = album.players.filter((one) => passes(one) && (!tier || one.cards.some((card) => card.tier === tier)));
  const faces = album.faces.filter((one) => (filter === "all" || filter === "faces") && (!tier || one.tier === tier));
  return { players: players.sort(compare), faces: faces.sort(compare) };
}
