import { BADGE_FIELDS, toBadge, type ClubBadge } from "@/lib/clubs";
import type { Db, Reader } from "@/lib/platform";
import { REPUTATION } from "@/lib/trading/rules/market/balance";
import { hasGoodName, type Reputation } from "@/lib/trading/rules/market/reputation";

export async function computerClubs(db: Db): Promise<ClubBadge[]> {
  const clubs = await db.club.findMany({ where: { accountId: null }, select: BADGE_FIELDS, orderBy: { id: "asc" } });
  return clubs.map(toBadge);
}

/** The world time until which no computer club will shake this club's hand, having been cheated by it. */
export async function grudgeUntil({ db, worldNow }: Reader, clubId: string): Promise<number | null> {
  const wrong = await db.marketTrade.findFirst({
    where: { takerId: clubId, culpritId: clubId, withComputer: true, worldAt: { gt: worldNow - REPUTATION.fadesOver } },
    orderBy: { id: "desc" },
  });
  return wrong && wrong.worldAt + REPUTATION.fadesOver;
}

export async function isTrusted(reader: Reader, clubId: string, reputation: Reputation): Promise<boolean> {
  return hasGoodName(reputation) && (await grudgeUntil(reader, clubId)) === null;
}
