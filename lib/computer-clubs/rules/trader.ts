import type { Random } from "@/lib/platform/rules/random";
import { HALVES } from "@/lib/trading/rules/tables/balance";
import { ROUNDS, type OfferResponse } from "@/lib/trading/rules/tables/institutions";
import { playerOf, wouldArrive } from "@/lib/trading/rules/tables/offers";
import type { MoveOf, Offer, Player, Table } from "@/lib/trading/rules/tables/state";
import { countOf, covers, only, worth } from "@/lib/trading/rules/tables/tokens";
import { IRRESISTIBLE_TOKENS, SNATCH_CHANCE, TRADER_OFFER_SIZE, TRADER_READING_TIME } from "./balance";
import { temperamentOf, type Temperament } from "./temperament";

export type TraderMove = MoveOf<"offer" | "respond" | "cancel" | "done">;

function isTempted(table: Table, loot: number, random: Random): boolean {
  const isLastHalf = table.round === ROUNDS.length && table.half === HALVES;
  return loot >= IRRESISTIBLE_TOKENS || random.chance(isLastHalf ? SNATCH_CHANCE.lastHalf : SNATCH_CHANCE.early);
}

/** Every temperament goes by what would really arrive, and accepts only what it gains by and can pay in full. */
export function answerTo(table: Table, offer: Offer, temperament: Temperament, random: Random): OfferResponse {
  const me = playerOf(table.players, offer.targetId);
  const { delivered } = wouldArrive(table.players, offer);
  if (countOf(delivered) === 0) return "reject";
  if (countOf(offer.requesting) === 0) return "accept";
  if (temperament === "titForTat" && playerOf(table.players, offer.offererId).wronged.includes(me.id)) return "snatch";
  if (temperament === "opportunist" && isTempted(table, countOf(delivered), random)) return "snatch";
  const gains = worth(delivered, me.producerRole) > worth(offer.requesting, me.producerRole);
  return gains && covers(me.tokens, offer.requesting) ? "accept" : "reject";
}

function answer(table: Table, me: Player, now: number, random: Random): TraderMove | undefined {
  const oldest = table.offers.findLast((offer) => offer.targetId === me.id);
  if (!oldest || now - oldest.madeAt < TRADER_READING_TIME) return undefined;
  const response = answerTo(table, oldest, temperamentOf(me.id), random);
  return { type: "respond", clubId: me.id, offerId: oldest.id, response };
}

/** It takes back an offer that lies before a snatcher, or that either side can no longer pay. */
function takeBack(table: Table, me: Player): TraderMove | undefined {
  const unsafe = table.offers.find(({ offererId, targetId, offering, requesting }) => {
    const target = playerOf(table.players, targetId);
    return (
      offererId === me.id && (target.snatches > 0 || !covers(me.tokens, offering) || !covers(target.tokens, requesting))
    );
  });
  return unsafe && { type: "cancel", clubId: me.id, offerId: unsafe.id };
}

function isWorthAsking(table: Table, me: Player, other: Player): boolean {
  if (other.id === me.id || other.hasLeft || other.snatches > 0 || me.offeredTo.includes(other.id)) return false;
  // One deal a half between two computers leaves both with something for the person at the table.
  if (other.isComputer) return !other.offeredTo.includes(me.id);
  return !other.isDone && !table.offers.some((offer) => offer.offererId === other.id && offer.targetId === me.id);
}

function propose(table: Table, me: Player): TraderMove | undefined {
  const mine = me.producerRole;
  if (!mine || me.isDone) return undefined;
  const promised = table.offers.reduce((sum, offer) => sum + (offer.offererId === me.id ? offer.offering[mine] : 0), 0);
  const peopleFirst = table.players.toSorted((one, other) => Number(one.isComputer) - Number(other.isComputer));
  for (const other of peopleFirst) {
    const theirs = other.producerRole;
    if (!theirs || !isWorthAsking(table, me, other)) continue;
    const size = Math.min(TRADER_OFFER_SIZE, me.tokens[mine] - promised, other.tokens[theirs]);
    if (size <= 0) continue;
    const terms = { offering: only(mine, size), requesting: only(theirs, size) };
    return { type: "offer", clubId: me.id, targetId: other.id, ...terms };
  }
  return undefined;
}

/** It goes on answering offers after it has pressed Done. */
function finish(table: Table, me: Player): TraderMove | undefined {
  if (me.isDone || table.offers.some((offer) => offer.targetId === me.id)) return undefined;
  return { type: "done", clubId: me.id, isDone: true };
}

/** The most pressing thing that any computer trader at the table has to do, going only by what all three can see. */
export function nextTraderMove(table: Table, now: number, random: Random): TraderMove | undefined {
  const traders = random.shuffle(table.players.filter((player) => player.isComputer));
  for (const step of [takeBack, answer, propose, finish]) {
    for (const trader of traders) {
      const move = step(table, trader, now, random);
      if (move) return move;
    }
  }
  return undefined;
}
