import { z } from "zod";
import { alliesOf } from "@/lib/alliances";
import { clubSubject } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { defineHandler, defineJob, schedule, type Reader } from "@/lib/platform";
import { HOUR } from "@/lib/platform/rules/time";
import { findSite, marchDeparted, troopsAtHome } from "@/lib/world";
import { distance, type Cell } from "@/lib/world/rules/map/cells";
import { headcount } from "@/lib/world/rules/supporters/troops";
import { agentFor } from "../agent";
import { shortly, wasMissed } from "../outage";
import { HELP } from "../rules/balance";
import { reliefParty } from "../rules/crowd";
import type { Mind } from "../turn/mind";

/** The speed, in cells an hour, that gets from a club's home to a place by a time. None does once that has passed. */
export async function speedNeeded({ db, worldNow }: Reader, clubId: string, to: Cell, by: number): Promise<number> {
  const home = await findSite(db, clubId);
  return home && by > worldNow ? (distance(home, to) * HOUR) / (by - worldNow - 1) : Infinity;
}

export const sendHelp = defineJob({
  name: "computer.sendHelp",
  clock: "real",
  payload: z.object({ clubId: z.string(), marchId: z.string() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId, marchId }): Promise<void> {
    const { db } = context;
    const attack = await db.march.findFirst({ where: { id: marchId, leg: "out" } });
    if (!attack?.siteId || !attack.targetClubId) return;
    if (wasMissed(context)) return schedule(context, sendHelp, shortly(context), { clubId, marchId });
    const there = { clubId, siteId: attack.siteId };
    if ((await db.garrison.count({ where: there })) + (await db.march.count({ where: { ...there, leg: "out" } })))
      return;
    const speed = await speedNeeded(context, clubId, attack, attack.arrivesAt);
    const troops = reliefParty(await troopsAtHome(db, clubId), HELP.share, speed);
    const order = troops && ({ toSiteId: attack.siteId, mission: "reinforce", troops } as const);
    if (!order || !(await agentFor(context, clubId).try("march.send", order))) return;
    const params = { club: (await findSite(db, clubId))?.name ?? "", count: headcount(order.troops) };
    await notify(context, [attack.targetClubId], { kind: "computerHelps", params, href: "/world/movements" });
  },
});

/** A computer club remembers a person's attack. For a person under attack, the nearest computer allies are woken. */
export const noticeAttack = defineHandler(marchDeparted, async (context, { march }) => {
  const { db, worldNow } = context;
  const { id: marchId, mission, targetClubId, x, y } = march;
  if (mission !== "attack" || targetClubId === null) return;
  const [host] = await db.$queryRaw<{ allianceId: string }[]>`
    WITH remembered AS (
      UPDATE "ComputerClub" SET "grudgeId" = ${march.clubId}, "grudgeAt" = ${worldNow}
      WHERE "clubId" = ${targetClubId} AND EXISTS (SELECT FROM "Club" WHERE id = ${march.clubId} AND "accountId" IS NOT NULL)
    )
    SELECT "allianceId" FROM "AllianceMember" JOIN "Club" ON id = "clubId" WHERE id = ${targetClubId} AND "accountId" IS NOT NULL`;
  if (!host) return;
  const allianceIds = [host.allianceId, ...(await alliesOf(context, host.allianceId))];
  const helpers = await db.$queryRaw<{ clubId: string }[]>`
    SELECT "clubId" FROM "AllianceMember" JOIN "ComputerClub" USING ("clubId") JOIN "Site" ON id = "clubId"
    WHERE "allianceId" = ANY(${allianceIds}::text[])
    ORDER BY (x - ${x}::int) ^ 2 + (y - ${y}::int) ^ 2, id LIMIT ${HELP.clubs}`;
  await schedule(context, sendHelp, shortly(context), ...helpers.map(({ clubId }) => ({ clubId, marchId })));
});

/** Guests eat their host's food, so they leave a ground once nothing is on its way there. */
export async function bringHelpHome(mind: Mind): Promise<void> {
  const { context, clubId } = mind;
  const stays = await context.db.garrison.findMany({
    where: { clubId, site: { ground: { clubId: { not: clubId } } } },
    orderBy: { siteId: "asc" },
  });
  for (const { siteId, homeId } of stays) {
    if (await context.db.march.count({ where: { siteId, leg: "out", mission: "attack" } })) continue;
    await mind.try("supporters.sendHome", { siteId, homeId });
  }
}
