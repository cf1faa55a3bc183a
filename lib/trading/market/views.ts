import { BADGE_FIELDS, loadBadges, type ClubBadge } from "@/lib/clubs";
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
    ...search,
  });
  if (offers.length === 0) return [];
  const offererIds = offers.map(({ offererId }) => offererId);
  const [clubs, reputationOf, stocks] = await Promise.all([
    loadBadges(db, [...offererIds, ...offers.flatMap(({ targetId }) => targetId ?? [])]),
    loadReputations(reader, offererIds),
    // A sealed offer's goods are in escrow already.
    stocksNow(
      reader,
      offers.flatMap(({ form, offererId }) => (form === "sealed" ? [] : offererId)),
    ),
  ]);
  return offers.flatMap(({ id, form, giveAmount, askAmount, left, feeLeft, audience, openToBadNames, ...offer }) => {
    const offerer = clubs.get(offer.offererId);
    if (!offerer) return [];
    return {
      id,
      form,
      giveAmount,
      askAmount,
      left,
      feeLeft,
      audience,
      openToBadNames,
      offerer,
      gives: offer.gives as Resource,
      asks: offer.asks as Resource,
      reputation: reputationOf(offerer.id),
      target: clubs.get(offer.targetId ?? "") ?? null,
      arrives: form === "sealed" ? left : Math.min(left, stocks.get(offerer.id)?.[offer.gives as Resource] ?? 0),
      expiresAt: shownTime(reader, offer.expiresAt),
    };
  });
}
