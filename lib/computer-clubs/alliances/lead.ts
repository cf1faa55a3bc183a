import { ABSENCE, MAX_MEMBERS } from "@/lib/alliances/rules/balance";
import { shownTime } from "@/lib/platform";
import { RIVAL } from "../rules/balance";
import type { Mind } from "../turn/mind";
import { enlist, freeClubs } from "./found";
import type { Rivalry } from "./rivalry";

/** Each turn it takes the smallest free club that would close the gap, or else the largest. */
async function keepPace(mind: Mind, { allianceId, gap }: Rivalry): Promise<void> {
  const { db } = mind.context;
  const [free, all] = [await freeClubs(db), await db.club.count({ where: { accountId: null } })];
  const members = await db.allianceMember.count({ where: { allianceId } });
  const recruit = free.findLast(({ population }) => population >= gap) ?? free[0];
  if (recruit && free.length > all * RIVAL.leavesFree && members < MAX_MEMBERS) {
    await enlist(mind, allianceId, recruit.id, "karl");
  }
}

async function pickWar(mind: Mind, foeId: string): Promise<void> {
  const { db, worldNow } = mind.context;
  if (worldNow < RIVAL.warFrom) return;
  const house = { house: "rival" };
  const { war } = await mind.see("alliance.relation", { allianceId: foeId });
  // Each turn of a war puts the calm off, so it is counted from the war's end however that comes.
  if (war)
    return void (await db.computerAlliance.updateMany({ where: house, data: { calmUntil: worldNow + RIVAL.calm } }));
  if (await db.computerAlliance.count({ where: { ...house, calmUntil: { gt: worldNow } } })) return;
  const foundedBy = new Date(shownTime(mind.context, worldNow - RIVAL.sparesFor));
  if (await db.alliance.count({ where: { id: foeId, foundedAt: { lte: foundedBy } } })) {
    await mind.try("alliance.declareWar", { allianceId: foeId });
  }
}

/** A computer club that has come to lead people's alliance only minds it, until one of them is about or all have left. */
async function handBack(mind: Mind, allianceId: string): Promise<void> {
  const { db, now } = mind.context;
  const heir = await db.allianceMember.findFirst({
    where: {
      allianceId,
      alliance: { house: null },
      club: { frozen: null, account: { seenAt: { gt: new Date(now - ABSENCE) } } },
    },
    orderBy: [{ role: "asc" }, { joinedAt: "asc" }],
  });
  if (heir) return void (await mind.try("alliance.handOver", { clubId: heir.clubId }));
  const deserted = { id: allianceId, house: null, members: { every: { club: { accountId: null } } } };
  if (await db.alliance.count({ where: deserted })) await mind.try("alliance.dissolve", {});
}

/** What a computer club does as a Jarl, unasked. */
export async function leadAlliance(mind: Mind): Promise<void> {
  const { isJarl, allianceId, rivalry } = mind;
  if (!isJarl || !allianceId) return;
  if (!rivalry) return handBack(mind, allianceId);
  if (rivalry.isBehind) await keepPace(mind, rivalry);
  if (rivalry.foeId) await pickWar(mind, rivalry.foeId);
}
