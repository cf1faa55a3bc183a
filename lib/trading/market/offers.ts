import { randomUUID } from "node:crypto";
import { alliesOf } from "@/lib/alliances";
import { clubSubject } from "@/lib/clubs";
import { escrowOf, refreshGround, settle, storeOf } from "@/lib/ground";
import {
  conflict,
  defineEvent,
  emit,
  EVERYONE,
  missing,
  refresh,
  refuse,
  transfer,
  type Context,
  type Db,
  type Reader,
  type Subject,
} from "@/lib/platform";
import type { MarketOffer, Prisma } from "@/lib/platform/generated/client";
import type { Resource } from "@/lib/platform/rules/resources";
import type { Problem } from "../rules/market/problems";

export interface Offer extends MarketOffer {
  readonly gives: Resource;
  readonly asks: Resource;
}

type Offers = Prisma.MarketOfferWhereInput;

export const offerMade = defineEvent<{ offer: Offer; byComputer: boolean }>("market.offerMade");
/** They were cancelled, declined or expired, and any escrow is back in the store. */
export const offersWithdrawn = defineEvent<{ offers: readonly Offer[] }>("market.offersWithdrawn");

export const newOfferId = (offererId: string): string => `${offererId}_${randomUUID()}`;

/** An offer is guarded by its offerer's lock. */
export const offererSubject = (offerId: string): Subject => clubSubject(offerId.replace(/_[^_]*$/, ""));

/** The subjects of a command by which one club answers another's offer. */
export const bothParties = ({ clubId }: { clubId: string }, { offerId }: { offerId: string }): Subject[] => [
  clubSubject(clubId),
  offererSubject(offerId),
];

export async function findOffer(db: Db, id: string): Promise<Offer | null> {
  return (await db.marketOffer.findUnique({ where: { id } })) as Offer | null;
}

export async function loadOpenOffer(db: Db, id: string): Promise<Offer> {
  const offer = await findOffer(db, id);
  if (!offer) throw missing("market.unknownOffer");
  if (offer.status !== "open") throw refuse("market.closed", { status: offer.status });
  return offer;
}

export function uphold(problem: Problem | undefined): void {
  if (problem) throw refuse(`market.${problem.reason}`, { ...problem });
}

/** An alliance and its allies of this moment. */
export async function friendsOf(reader: Reader, allianceId: string | null): Promise<string[]> {
  return allianceId ? [allianceId, ...(await alliesOf(reader, allianceId))] : [];
}

export const fromAlliances = (ids: string[]): Offers => ({ offerer: { membership: { allianceId: { in: ids } } } });

/** The offers that are meant for a club. */
export function meantFor(clubId: string, allianceId: string | null, friendIds: string[]): Offers {
  return {
    OR: [
      { audience: "everyone" },
      { targetId: clubId },
      { audience: "alliance", ...fromAlliances(allianceId ? [allianceId] : []) },
      { audience: "allies", ...fromAlliances(friendIds) },
    ],
  };
}

/** Has the parties' pages show their stores and dealings, and everyone's the board if the offer was on it. */
export function refreshMarket(context: Context, offer: Offer, takerId = offer.targetId): void {
  const parties = takerId ? [offer.offererId, takerId] : [offer.offererId];
  context.tell(parties, refresh, { queries: ["market"] });
  if (!offer.targetId) context.tell([EVERYONE], refresh, { queries: ["market.board", "market.quote"] });
}

/** A bar closes a club's handshakes without its lock, so every change checks that the offer is still open. */
export async function changeOffers(
  db: Db,
  offers: readonly Offer[],
  data: Prisma.MarketOfferUpdateManyMutationInput,
): Promise<void> {
  const { count } = await db.marketOffer.updateMany({
    where: { id: { in: offers.map(({ id }) => id) }, status: "open" },
    data,
  });
  if (count < offers.length) throw conflict();
}

/** Closes open offers with no trade. Escrow returns, with the fee: it never left the Warehouse, so it fits. */
export async function withdraw(
  context: Context,
  offers: readonly Offer[],
  status: "cancelled" | "declined",
): Promise<void> {
  if (offers.length === 0) return;
  await changeOffers(context.db, offers, { status });
  const sealed = offers.filter(({ form }) => form === "sealed");
  for (const offererId of new Set(sealed.map((offer) => offer.offererId))) {
    await settle(context, offererId);
    refreshGround(context, offererId);
  }
  await transfer(
    context,
    ...sealed.map(({ offererId, gives, left, feeLeft }) => ({
      from: escrowOf(offererId),
      to: storeOf(offererId),
      amounts: { [gives]: left + feeLeft },
      reason: "escrowReturned",
    })),
  );
  for (const offer of offers) refreshMarket(context, offer);
  await emit(context, offersWithdrawn, { offers });
}

/** Takes all of a club's open offers off the market. */
export async function withdrawOffers(context: Context, offererId: string): Promise<void> {
  const offers = (await context.db.marketOffer.findMany({ where: { offererId, status: "open" } })) as Offer[];
  await withdraw(context, offers, "cancelled");
}
