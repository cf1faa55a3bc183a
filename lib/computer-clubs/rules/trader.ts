import { sumBy } from "@/lib/platform/rules/numbers";
import type { Random } from "@/lib/platform/rules/random";
import { wouldBeForced } from "@/lib/trading/rules/tables/forced";
import { institutionOf, type OfferResponse } from "@/lib/trading/rules/tables/institutions";
import { isComputerPlayed, playerOf } from "@/lib/trading/rules/tables/outcome";
import type { Turn } from "@/lib/trading/rules/tables/play";
import { wouldArrive } from "@/lib/trading/rules/tables/settle";
import type { Offer, Player, Table } from "@/lib/trading/rules/tables/state";
import { countOf, covers, only, worth } from "@/lib/trading/rules/tables/tokens";
import { IRRESISTIBLE_TOKENS, SNATCH_CHANCE, TRADER_OFFER_SIZE, TRADER_READING_TIME } from "./balance";
import { JUDGING_STEPS } from "./juror";
import { temperamentAt, type Temperament } from "./temperament";

function isTempted(table: Table, loot: number, random: Random): boolean {
  return loot >= IRRESISTIBLE_TOKENS || random.chance(SNATCH_CHANCE[institutionOf(table.round).name]);
}

/** Every temperament goes by what would really arrive, and accepts only what it gains by and can pay in full. */
function wish(table: Table, offer: Offer, temperament: Temperament, random: Random): OfferResponse {
  const me = playerOf(table.players, offer.targetId);
  const { delivered } = wouldArrive(table.players, offer);
  if (countOf(delivered) === 0) return "reject";
  if (countOf(offer.requesting) === 0) return "accept";
  if (temperament === "titForTat" && playerOf(table.players, offer.offererId).wronged.includes(me.id)) return "snatch";
  if (temperament === "opportunist" && isTempted(table, countOf(delivered), random)) return "snatch";
  const gains = worth(delivered, me.producerRole) > worth(offer.requesting, me.producerRole);
  return gains && covers(me.tokens, offer.requesting) ? "accept" : "reject";
}

/** Where rejecting is barred it lets an unwanted offer lie, though only the fair will be forced into a loss. */
export function answerTo(table: Table, offer: Offer, temperament: Temperament, random: Random): OfferResponse | null {
  const response = wish(table, offer, temperament, random);
  if (institutionOf(table.round).responses.includes(response)) return response;
  const own = playerOf(table.players, offer.targetId).producerRole;
  const { delivered, returned } = wouldArrive(table.players, offer);
  const wouldLose = wouldBeForced(table.players, offer) && worth(returned, own) > worth(delivered, own);
  return wouldLose && temperament !== "fair" ? "snatch" : null;
}

const isUnread = (offer: Offer, now: number): boolean => now - offer.madeAt < TRADER_READING_TIME;

function answer(table: Table, me: Player, now: number, random: Random): Turn | undefined {
  for (const offer of table.offers.toReversed()) {
    const response =
      offer.targetId === me.id && !isUnread(offer, now) && answerTo(table, offer, temperamentAt(me), random);
    if (response) return { type: "respond", clubId: me.id, offerId: offer.id, response };
  }
  return undefined;
}

/** It takes back an offer that lies before a snatcher, or that either side can no longer pay. */
function takeBack(table: Table, me: Player): Turn | undefined {
  const unsafe = table.offers.find(({ offererId, targetId, offering, requesting }) => {
    const target = playerOf(table.players, targetId);
    return (
      offererId === me.id &&
      (target.isKnownSnatcher || !covers(me.tokens, offering) || !covers(target.tokens, requesting))
    );
  });
  return unsafe && { type: "cancel", clubId: me.id, offerId: unsafe.id };
}

function isWorthAsking(table: Table, me: Player, other: Player): boolean {
  if (other.id === me.id || other.isSuspended || other.isKnownSnatcher || me.offeredTo.includes(other.id)) return false;
  // One deal a half between two computers leaves both with something for the person at the table.
  if (isComputerPlayed(other)) return !other.offeredTo.includes(me.id);
  return !other.isDone && !table.offers.some((offer) => offer.offererId === other.id && offer.targetId === me.id);
}

function propose(table: Table, me: Player): Turn | undefined {
  const mine = me.producerRole;
  if (!mine || me.isDone || me.isShamed || me.isSuspended) return undefined;
  const promised = sumBy(table.offers, (offer) => (offer.offererId === me.id ? offer.offering[mine] : 0));
  const peopleFirst = table.players.toSorted(
    (one, other) => Number(isComputerPlayed(one)) - Number(isComputerPlayed(other)),
  );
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

/** It goes on answering after it has pressed Done. With no person here it lets the clock run, so that one can return. */
function finish(table: Table, me: Player, now: number): Turn | undefined {
  const isReading = table.offers.some((offer) => offer.targetId === me.id && isUnread(offer, now));
  if (me.isDone || isReading || table.players.every(isComputerPlayed)) return undefined;
  return { type: "done", clubId: me.id, isDone: true };
}

const STEPS = { waiting: [], trading: [takeBack, answer, propose, finish], judging: JUDGING_STEPS, results: [] };

/** The most pressing thing that any computer at the table has to do, going only by what all three can see. */
export function nextTraderMove(table: Table, now: number, random: Random): Turn | undefined {
  const traders = random.shuffle(table.players.filter(isComputerPlayed));
  for (const step of STEPS[table.phase]) {
    for (const trader of traders) {
      const move = step(table, trader, now, random);
      if (move) return trader.isComputer ? move : { ...move, isStandIn: true };
    }
  }
  return undefined;
}
