import { memberIdsOf } from "@/lib/alliances";
import { refresh, type Context, type Db, type Reader } from "@/lib/platform";
import { lawAt, type Enactment, type Law } from "../rules/law/laws";
import type { Deal } from "../rules/market/deal";

export const LAW_PAGE = "/alliance/law";

interface Jurisdiction {
  readonly allianceId: string;
  readonly law: Law;
}

export function enactmentsOf(db: Db, allianceId: string): Promise<Enactment[]> {
  return db.tradeLaw.findMany({ where: { allianceId }, select: { law: true, from: true }, orderBy: { from: "asc" } });
}

/** The law that a handshake between two clubs falls under: their alliance's, if they share one. */
export async function lawBetween(
  { db, worldNow }: Reader,
  { allianceId }: { allianceId: string | null },
  other: { allianceId: string | null },
): Promise<Jurisdiction | undefined> {
  if (!allianceId || allianceId !== other.allianceId) return undefined;
  return { allianceId, law: lawAt(await enactmentsOf(db, allianceId), worldNow) };
}

/** Has the members' pages show the law as it stands. The parties to a case hear of it even if they have left. */
export async function refreshLaw(
  context: Context,
  allianceId: string,
  partyIds: readonly string[] = [],
): Promise<void> {
  context.tell(await memberIdsOf(context.db, allianceId), refresh, { queries: ["alliance.law", "law"] });
  context.tell(partyIds, refresh, { queries: ["law", "market"] });
}

export async function tallyHandshake(context: Context, { allianceId, law }: Jurisdiction, deal: Deal): Promise<void> {
  await context.db.$write`
    INSERT INTO "TradeTally" AS tally ("allianceId", law, outcome, count, value)
    SELECT id, ${law}::"TradeLawKind", ${deal.outcome}::"TradeOutcome", 1, ${deal.delivered + deal.paid}::float8
    FROM "Alliance" WHERE id = ${allianceId} FOR KEY SHARE
    ON CONFLICT ("allianceId", law, outcome) DO UPDATE SET count = tally.count + 1, value = tally.value + excluded.value`;
  await refreshLaw(context, allianceId);
}
