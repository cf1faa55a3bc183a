import { randomUUID } from "node:crypto";
import { refresh, refuse, type Context, type Reader, type Subject } from "@/lib/platform";
import type { HouseholdMember } from "@/lib/platform/generated/client";
import { HOUSEHOLD } from "../rules/balance";
import { askToRescore } from "../signals/rescore";

/** They change so seldom that all can take turns at one lock. */
export const HOUSEHOLDS: Subject = "world:households";

/** Everyone in the households of these accounts. Someone left alone in one is in none. */
export async function householdsOf({ db, now }: Reader, accountIds: readonly string[]): Promise<HouseholdMember[]> {
  const present = { OR: [{ endsAt: null }, { endsAt: { gt: new Date(now) } }] };
  const own = await db.householdMember.findMany({ where: { ...present, accountId: { in: [...accountIds] } } });
  const members = await db.householdMember.findMany({
    where: { ...present, householdId: { in: own.map(({ householdId }) => householdId) } },
    orderBy: [{ since: "asc" }, { accountId: "asc" }],
  });
  return members.filter((one) => members.some((other) => other !== one && other.householdId === one.householdId));
}

export function refreshHousehold(context: Context, accountIds: readonly string[]): void {
  context.tell(accountIds, refresh, { queries: ["household"] });
}

/** Who would be added, and to whom, if these accounts shared a home. Refuses two households, or too many people. */
export async function planHousehold(
  reader: Reader,
  accountIds: readonly string[],
): Promise<{ members: HouseholdMember[]; newcomerIds: string[] }> {
  const members = await householdsOf(reader, accountIds);
  if (new Set(members.map(({ householdId }) => householdId)).size > 1) throw refuse("fairPlay.twoHouseholds");
  const newcomerIds = accountIds.filter((id) => !members.some(({ accountId }) => accountId === id));
  if (members.length + newcomerIds.length > HOUSEHOLD.most)
    throw refuse("fairPlay.householdFull", { most: HOUSEHOLD.most });
  return { members, newcomerIds };
}

/** Puts the accounts in one household, and says who was not in it before. `markedBy` is a moderator's case. */
export async function joinHousehold(
  context: Context,
  accountIds: readonly string[],
  markedBy?: number,
): Promise<string[]> {
  const { db, now } = context;
  const { members, newcomerIds } = await planHousehold(context, accountIds);
  const householdId = members[0]?.householdId ?? randomUUID();
  await db.householdMember.deleteMany({ where: { accountId: { in: newcomerIds } } });
  await db.householdMember.createMany({
    data: newcomerIds.map((accountId) => ({ accountId, householdId, markedBy, since: new Date(now) })),
  });
  const everyone = [...members.map(({ accountId }) => accountId), ...newcomerIds];
  await db.householdInvitation.deleteMany({ where: { fromId: { in: everyone }, toId: { in: everyone } } });
  refreshHousehold(context, everyone);
  await askToRescore(context, newcomerIds);
  return newcomerIds;
}

/** Takes out someone whom that case put in. */
export async function unmarkHousehold(context: Context, accountId: string, markedBy: number): Promise<void> {
  const members = await householdsOf(context, [accountId]);
  await context.db.householdMember.deleteMany({ where: { accountId, markedBy } });
  refreshHousehold(
    context,
    members.map((member) => member.accountId),
  );
  await askToRescore(context, [accountId]);
}
