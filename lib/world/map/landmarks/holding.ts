import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { setBonuses } from "@/lib/ground";
import { defineJob, refresh, schedule, type Context } from "@/lib/platform";
import { guestsAt, sendHome, type LeavingReason } from "../../marches/guests";
import { landmarkAt } from "../../rules/map/landmarks";
import { landmarkLocals, percentsOf } from "../../rules/map/locals";
import { NOBODY } from "../../rules/supporters/troops";
import { setLocals } from "../../supporters/garrisons";
import type { Site } from "../sites";

/** Brings a club's production into line with the landmarks that it holds. The caller holds its lock. */
export async function applyBonuses(context: Context, clubId: string): Promise<void> {
  const held = await context.db.site.findMany({ where: { holderId: clubId }, select: { x: true, y: true } });
  await setBonuses(context, clubId, percentsOf(held.flatMap((cell) => landmarkAt(cell) ?? [])));
  context.tell([clubId], refresh, { queries: ["map"] });
}

/** A club that claimed a landmark while its attackers were on the road is not among their locks. */
export const recountBonuses = defineJob({
  name: "map.recountBonuses",
  clock: "world",
  payload: z.object({ clubId: z.string() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  run: (context, { clubId }) => applyBonuses(context, clubId),
});

/** The locals of a free landmark are always at full strength. The caller holds the site's lock. */
export async function gatherLocals(context: Context, site: Pick<Site, "id" | "x" | "y">): Promise<void> {
  const landmark = landmarkAt(site);
  if (landmark) await setLocals(context, site.id, landmarkLocals(landmark));
}

/**
 * Gives a landmark to a club, or back to its locals, and sends home whoever stood there. It is held through the
 * club's home ground, so it outlasts the satellite that claimed it. The site and the new holder must be locked.
 */
export async function handOver(context: Context, site: Site, clubId: string | null, why: LeavingReason): Promise<void> {
  const { db, worldNow } = context;
  await sendHome(context, site, await guestsAt(context, site.id), why);
  await db.site.updateMany({ where: { id: site.id }, data: { holderId: clubId, heldAt: clubId ? worldNow : null } });
  if (site.clubId) await schedule(context, recountBonuses, worldNow, { clubId: site.clubId });
  if (clubId === null) return gatherLocals(context, site);
  await setLocals(context, site.id, NOBODY);
  await applyBonuses(context, clubId);
}
