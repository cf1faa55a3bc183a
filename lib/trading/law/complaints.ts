import { allianceSubject, loadRoster, type Roster } from "@/lib/alliances";
import { loadBadge } from "@/lib/clubs";
import { forbid, missing, refuse, type Context, type Subject } from "@/lib/platform";
import { lockSubjects } from "@/lib/platform/locks";
import type { Resource } from "@/lib/platform/rules/resources";
import { lostResource, remedyFor, type Remedy } from "../rules/law/laws";
import type { Outcome } from "../rules/market/deal";

interface Grievance {
  readonly roster: Roster;
  readonly culpritId: string;
  readonly outcome: Outcome;
  readonly resource: Resource;
  readonly loss: number;
  /** For notices. */
  readonly names: { readonly culprit: string; readonly victim: string; readonly alliance: string };
}

export const tradeSubjects = (_victim: unknown, { tradeId }: { tradeId: number }): Subject[] => [`trade:${tradeId}`];

/** The wrong done in a trade, if this club may still answer it this way. It holds the alliance's lock from here on. */
export async function grievanceIn(
  context: Context,
  tradeId: number,
  victimId: string,
  wanted: Remedy,
): Promise<Grievance> {
  const { db, worldNow } = context;
  const trade = await db.marketTrade.findUnique({ where: { id: tradeId }, include: { shame: true, case: true } });
  if (!trade || ![trade.offererId, trade.takerId].includes(victimId)) throw missing("law.unknownTrade");
  const { culpritId, allianceId, law, outcome, loss } = trade;
  if (!culpritId || culpritId === victimId) throw forbid("law.notWronged");
  if (!allianceId || law !== wanted) throw refuse("law.otherLaw", { law: law ?? "none" });
  if (trade.shame ?? trade.case) throw refuse("law.complained");
  if (!remedyFor(trade, victimId, worldNow)) throw refuse("law.tooLate");
  await lockSubjects(db, [allianceSubject(allianceId)]);
  if ((await db.alliance.count({ where: { id: allianceId } })) === 0) throw refuse("law.dissolved");
  const roster = await loadRoster(db, allianceId);
  const [culprit, victim] = [await loadBadge(db, culpritId), await loadBadge(db, victimId)];
  const names = { culprit: culprit.name, victim: victim.name, alliance: roster.name };
  return { roster, culpritId, outcome, loss, resource: lostResource(trade), names };
}
