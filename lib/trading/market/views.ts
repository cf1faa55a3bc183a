import { BADGE_FIELDS, toBadge, type ClubBadge } from "@/lib/clubs";
import { stocksNow } from "@/lib/ground";
import { shownTime, type Reader } from "@/lib/platform";
import type { Prisma } from "@/lib/platform/generated/client";
import type { Resource } from "@/lib/platform/rules/resources";
import type { Terms } from "../rules/market/deal";
import type { Audience } from "../rules/market/problems";
import type { Reputation } from "../rules/market/reputation";
import { loadReputations } from "./reputations";

export const BADGE = { select: BADGE_FIELDS } as const;

interface OfferView extends Terms {
  readonly id: string;
  readonly offerer: ClubBadge;
  readonly reputation: Reputation;
  readonly audience: Audience;
  readonly target: ClubBadge | null;
  readonly openToBadNames: boolean;
  /** How much of `giveAmount` is still on offer, and how much of that would really arrive now. */
  readonly left: number;
  readonly arrives: number;
  readonly feeLeft: number;
  readonly expiresAt: number;
}

type Search = Pick<Prisma.MarketOfferFindManyArgs, "where" | "orderBy" | "skip" | "take">;

/** Open offers as anyone they are meant for may see them. */
export async function offerViews(reader: Reader, { where = {}, ...search }: Search): Promise<OfferView[]> {
  const { db, worldNow } = reader;
  const offers = await db.marketOffer.findMany({
    where: { AND: where, status: "open", expiresAt: { gt: worldNow } },
    orderBy: [{ at: "desc" }, { id: "asc" }],
    include: { offerer: BADGE, target: BADGE },
    ...search,
  });
  if (offers.length === 0) return [];
  // A sealed offer's goods are in escrow already.
  const offererIds = offers.filter(({ form }) => form !== "sealed").map(({ offererId }) => offererId);
  const reputationOf = await loadReputations(
    reader,
    offers.map(({ offerer }) => toBadge(offerer)),
  );
  const stocks = await stocksNow(reader, offererIds);
  return offers.map(({ id, form, giveAmount, askAmount, left, feeLeft, audience, openToBadNames, ...offer }) => ({
    ...{ id, form, giveAmount, askAmount, left, feeLeft, audience, openToBadNames },
    gives: offer.gives as Resource,
    asks: offer.asks as Resource,
    offerer: toBadge(offer.offerer),
    reputation: reputationOf(offer.offererId),
    target: offer.target && toBadge(offer.target),
    arrives: form === "sealed" ? left : Math.min(left, stocks.get(offer.offererId)?.[offer.gives as Resource] ?? 0),
    expiresAt: shownTime(reader, offer.expiresAt),
  }));
}
