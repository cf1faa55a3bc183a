import { FORCED_AFTER } from "./balance";
import { institutionOf } from "./institutions";
import { andThen, changed, playerOf, withdrawn, type Change } from "./outcome";
import { settle } from "./settle";
import type { Offer, Player, Table } from "./state";
import { countOf, covers } from "./tokens";

/** When an unanswered offer's time is up, in the one round where it has any. */
export const expiryOf = ({ round }: Pick<Table, "round">, offer: Offer): number | null =>
  institutionOf(round).name === "forced" ? offer.madeAt + FORCED_AFTER : null;

export const isExpired = (table: Table, offer: Offer, at: number): boolean =>
  at >= (expiryOf(table, offer) ?? Infinity);

export const hasExpiredOffers = (table: Table, at: number): boolean =>
  table.offers.some((offer) => isExpired(table, offer, at));

/** The offerer holds what it gives, and gives at least as many tokens as it asks. */
export const wouldBeForced = (players: readonly Pick<Player, "id" | "tokens">[], offer: Offer): boolean =>
  covers(playerOf(players, offer.offererId).tokens, offer.offering) &&
  countOf(offer.offering) >= countOf(offer.requesting);

/** Accepts or drops each offer whose time is up, oldest first. */
export function force(table: Table, at: number): Change {
  const decide = (offer: Offer) => (now: Table) =>
    wouldBeForced(now.players, offer) ? settle(now, offer, "forced") : withdrawn(now, [offer], "lapsed");
  return table.offers
    .filter((offer) => isExpired(table, offer, at))
    .reduceRight((change, offer) => andThen(change, decide(offer)), changed(table));
}
