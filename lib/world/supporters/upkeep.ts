import { z } from "zod";
import { groundSubject, setUpkeep } from "@/lib/ground";
import { defineJob, schedule, type Context } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { fromCounts, troopsOf, upkeepOf, type Troops } from "../rules/supporters/troops";
import { joinGarrison } from "./garrisons";
import { refreshSupporters } from "./refresh";

/**
 * Sets what these grounds eat from who stands there, and from their own who are on the road or at a place with no
 * kitchen. The hoarse eat nothing. The caller holds their locks; ids that aren't grounds are passed over.
 */
export async function feed(context: Context, siteIds: readonly string[]): Promise<void> {
  if (siteIds.length === 0) return;
  const grounds = await context.db.$queryRaw<{ id: string; upkeep: number; groups: number[][] | null }[]>`
    SELECT ground.id, ground.upkeep, (
      SELECT json_agg(troops) FROM (
        SELECT troops FROM "Garrison" WHERE "siteId" = ground.id
        UNION ALL
        SELECT troops FROM "Garrison" JOIN "Site" site ON site.id = "siteId"
        WHERE "homeId" = ground.id AND site."groundId" IS NULL
        UNION ALL
        SELECT troops FROM "March" WHERE "homeId" = ground.id AND leg <> 'resting') fed) AS groups
    FROM "Ground" ground WHERE ground.id = ANY(${[...siteIds]}::text[]) ORDER BY ground.id`;
  for (const { id, upkeep, groups } of grounds) {
    const eaten = sumBy(groups ?? [], (counts) => upkeepOf(fromCounts(counts)));
    if (eaten !== upkeep) await setUpkeep(context, id, eaten);
  }
}

export const countMouths = defineJob({
  name: "supporters.countMouths",
  clock: "world",
  payload: z.object({ siteId: z.string() }),
  subjects: ({ siteId }) => [groundSubject(siteId)],
  run: (context, { siteId }) => feed(context, [siteId]),
});

/** The same for grounds whose locks aren't held: each follows in a job of this instant. */
export function feedSoon(context: Context, siteIds: readonly string[]): Promise<void> {
  return schedule(context, countMouths, context.worldNow, ...[...new Set(siteIds)].map((siteId) => ({ siteId })));
}

/** Adds to a ground's own supporters. The caller holds that ground's lock. */
export async function grantSupporters(context: Context, groundId: string, troops: Partial<Troops>): Promise<void> {
  const { clubId } = await context.db.ground.findUniqueOrThrow({ where: { id: groundId }, select: { clubId: true } });
  await joinGarrison(context, { siteId: groundId, homeId: groundId, clubId, troops: troopsOf(troops) });
  await feed(context, [groundId]);
  refreshSupporters(context, [clubId]);
}
