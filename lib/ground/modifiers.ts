import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { defineJob, refresh, schedule, type Context } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import type { WorldInstant } from "@/lib/platform/rules/time";
import { loadGround, settle, type Ground } from "./ground";
import type { Freeze, Modifiers } from "./rules/modifiers";
import { NO_STOCK } from "./rules/stock";
import { groundSubject, refreshGround } from "./store";

/** The old rates hold until now, and the new ones from now. */
async function modify(context: Context, groundId: string, change: Partial<Modifiers>): Promise<Ground> {
  const ground = await settle(context, groundId, change);
  refreshGround(context, ground.clubId);
  return ground;
}

/** Gives a satellite the rights, bonuses and freezes of its club's home ground. Both must be locked. */
export async function copyFromHome(context: Context, groundId: string): Promise<void> {
  const ground = await loadGround(context.db, groundId);
  const { rights, bonuses, frozenBy } = (await loadGround(context.db, ground.clubId)).modifiers;
  await modify(context, groundId, { rights, bonuses, frozenBy });
}

/** Each satellite has its own lock and queue, so it follows in a job of the same instant. */
export const followHome = defineJob({
  name: "ground.followHome",
  clock: "world",
  payload: z.object({ clubId: z.string(), groundId: z.string() }),
  subjects: ({ clubId, groundId }) => [clubSubject(clubId), groundSubject(groundId)],
  async run(context, { clubId, groundId }) {
    if (await context.db.ground.count({ where: { id: groundId, clubId } })) await copyFromHome(context, groundId);
  },
});

async function modifyClub(
  context: Context,
  clubId: string,
  change: (now: Modifiers) => Partial<Modifiers>,
): Promise<void> {
  const grounds = await context.db.ground.findMany({ where: { clubId }, select: { id: true } });
  if (grounds.length === 0) return;
  const home = await loadGround(context.db, clubId);
  await modify(context, clubId, change(home.modifiers));
  const satellites = grounds.filter(({ id }) => id !== clubId).map(({ id }) => ({ clubId, groundId: id }));
  await schedule(context, followHome, context.worldNow, ...satellites);
}

/** Multiplies the Sponsor Boards at all of a club's grounds: 1, 1.25 and so on. The caller holds the club's lock. */
export function setRights(context: Context, clubId: string, multiplier: number): Promise<void> {
  return modifyClub(context, clubId, () => ({ rights: Math.round(multiplier * 100) }));
}

/** Sets the percent that all of a club's landmarks together add at its grounds. The caller holds the club's lock. */
export function setBonuses(context: Context, clubId: string, percents: Partial<Stock>): Promise<void> {
  return modifyClub(context, clubId, () => ({ bonuses: { ...NO_STOCK, ...percents } }));
}

/** A club thaws when its last reason to be frozen is gone. The caller holds the club's lock. */
export function setFrozen(context: Context, clubId: string, reason: Freeze, isOn: boolean): Promise<void> {
  return modifyClub(context, clubId, ({ frozenBy }) => ({
    frozenBy: [...frozenBy.filter((other) => other !== reason), ...(isOn ? [reason] : [])],
  }));
}

/** Sets how much of its own good is eaten at a ground in an hour. The caller holds that ground's lock. */
export function setUpkeep(context: Context, groundId: string, upkeep: number): Promise<Ground> {
  return modify(context, groundId, { upkeep });
}

/** Records when the last attack on the road arrives, or null if all were recalled. No work is cancelled until then. */
export async function setAttackUntil(context: Context, groundId: string, until: WorldInstant | null): Promise<void> {
  const [ground] = await context.db.$queryRaw<{ clubId: string }[]>`
    UPDATE "Ground" SET "attackUntil" = ${until}::float8 WHERE id = ${groundId} RETURNING "clubId"`;
  if (ground) context.tell([ground.clubId], refresh, { queries: ["ground", "holiday"] });
}

/** Visitors have reached the store, so whatever had been paid out of it can no longer be had back. */
export async function noteRaid({ db, worldNow }: Context, groundId: string): Promise<void> {
  await db.$write`UPDATE "Ground" SET "raidedAt" = ${worldNow}::float8 WHERE id = ${groundId}`;
}
