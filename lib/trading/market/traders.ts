import { BADGE_COLUMNS, toBadge, type BadgeRow, type ClubBadge } from "@/lib/clubs";
import { loadWarehouse } from "@/lib/ground";
import { stockFrom, totalOf, type Good } from "@/lib/ground/rules/stock";
import { missing, shownTime, type Reader } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import type { Stock } from "@/lib/platform/rules/resources";
import { priceOf } from "../rules/market/deal";
import type { Commitments, Trader } from "../rules/market/problems";
import { loadReputations } from "./reputations";

export interface Party extends Trader {
  readonly club: ClubBadge;
  readonly escrow: Stock;
  /** All that it makes in an hour, gold and goods counted one for one. */
  readonly hourly: number;
  readonly good: Good;
}

type PartyRow = BadgeRow & Pick<Party, "allianceId" | "inDebt"> & { readonly barredUntil: number | null };

export async function loadParty(reader: Reader, clubId: string): Promise<Party> {
  const { db, now } = reader;
  const [[row], { stock, escrow, capacity, hourly, good }, reputationOf] = await Promise.all([
    db.$queryRaw<PartyRow[]>`
      SELECT ${BADGE_COLUMNS}, (SELECT "allianceId" FROM "AllianceMember" WHERE "clubId" = club.id),
        (SELECT until FROM "HandshakeBar" WHERE "clubId" = club.id) AS "barredUntil",
        EXISTS (SELECT FROM "TradeCase" WHERE "culpritId" = club.id AND owed > 0) AS "inDebt"
      FROM "Club" club WHERE id = ${clubId}`,
    loadWarehouse(db, clubId, reader.worldNow),
    loadReputations(reader, [clubId]),
  ]);
  if (!row) throw missing("club.unknown");
  const club = toBadge(row);
  // A computer club passes what it trades on to the wholesaler, so its own Warehouse is no limit.
  const space = club.isComputer ? Number.MAX_SAFE_INTEGER : capacity;
  return {
    club,
    stock,
    escrow,
    good,
    room: stockFrom((resource) => Math.max(0, space - stock[resource] - escrow[resource])),
    hourly: totalOf(hourly),
    reputation: reputationOf(clubId),
    allianceId: row.allianceId,
    barredFor: row.barredUntil === null ? 0 : Math.max(0, shownTime(reader, row.barredUntil) - now),
    inDebt: row.inDebt,
  };
}

/** A computer club has one stall for the whole world, so the limits on a person's offers don't fit it. */
export async function commitmentsOf({ db }: Reader, club: ClubBadge): Promise<Commitments> {
  const offers = club.isComputer ? [] : await db.marketOffer.findMany({ where: { offererId: club.id } });
  const open = offers.filter(({ status }) => status === "open");
  const awaited = stockFrom((resource) =>
    sumBy(open, (offer) => (offer.asks === resource ? priceOf(offer, offer.left) : 0)),
  );
  return { open: open.length, recent: offers.length, awaited };
}
