import { conflict, type Context } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { loadRosters, memberIds, refreshAlliance, type Roster } from "../roster";
import { PAST_TREATIES_KEPT_FOR, TRUCE } from "../rules/balance";
import { TREATIES } from "../rules/diplomacy";
import { tellSide } from "./talks";
import { involving, loadTies, otherSide, stancesOf, withStance } from "./ties";

/** Those who are leaving stay at peace for a while with the very clubs that they are bound to now. */
export async function keepThePeace(context: Context, roster: Roster, leaverIds: string[]): Promise<void> {
  const { db, worldNow } = context;
  const stances = await stancesOf(context, roster.id);
  await db.allianceTruce.deleteMany({ where: { endsAt: { lt: worldNow - PAST_TREATIES_KEPT_FOR } } });
  for (const kind of TREATIES) {
    const partners = await db.allianceMember.findMany({ where: { allianceId: { in: withStance(stances, kind) } } });
    const otherIds = [...(kind === "ally" ? memberIds(roster) : []), ...partners.map(({ clubId }) => clubId)];
    if (otherIds.length === 0 || (otherIds.length === 1 && otherIds[0] === leaverIds[0])) continue;
    await db.allianceTruce.createMany({
      data: { leaverIds, otherIds, startsAt: worldNow, endsAt: after(worldNow, TRUCE[kind]) },
    });
  }
}

/** Ends every treaty, war and proposal of an alliance that is being dissolved, and tells the other sides. */
export async function endRelations(context: Context, { id, name }: Roster): Promise<void> {
  const { db, worldNow } = context;
  const ties = await loadTies(db, involving(id));
  // The other sides aren't locked. Deleting these rows stops one from dissolving too before it has been told.
  if ((await db.allianceTie.deleteMany({ where: involving(id) })).count !== ties.length) throw conflict();
  const unfinished = ties.filter(({ endsAt }) => endsAt === null || endsAt > worldNow);
  for (const side of await loadRosters(
    db,
    unfinished.map((tie) => otherSide(tie, id)),
  )) {
    await tellSide(context, side, name, false, { what: "counterpartDissolved" });
  }
  const inTalks = await db.allianceMember.findMany({
    where: {
      alliance: { OR: [{ proposalsMade: { some: { toId: id } } }, { proposalsHeard: { some: { fromId: id } } }] },
    },
  });
  refreshAlliance(
    context,
    inTalks.map(({ clubId }) => clubId),
  );
}
