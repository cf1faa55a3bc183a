import { z } from "zod";
import { groundSubject, larderChanged, settle, type Ground } from "@/lib/ground";
import { safeStockOf } from "@/lib/ground/rules/estate";
import { deficitOf, foodLastsUntil } from "@/lib/ground/rules/larder";
import { notify } from "@/lib/inbox";
import { defineHandler, defineJob, schedule, type Context } from "@/lib/platform";
import { after, HOUR, worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { loadSite, type Site } from "../map/sites";
import { guestsAt, sendHome, sendHomeSoon } from "../marches/guests";
import { loadMarches, saveMarches } from "../marches/march";
import { supportersPage } from "../marches/notices";
import { HUNGER_WARNING, MEALTIME } from "../rules/supporters/balance";
import { drifters } from "../rules/supporters/hunger";
import { headcount, NOBODY, together, without } from "../rules/supporters/troops";
import { loadGarrisons, saveGarrisons, troopsAtHome } from "./garrisons";
import { refreshSupporters } from "./refresh";
import { feed } from "./upkeep";

/** They leave as the last unit above the safe stock is opened. */
export const guestsFedUntil = (ground: Ground): WorldInstant | null => foodLastsUntil(ground, safeStockOf(ground) + 1);

/** Only wakes the ground: settling one that is short of food asks for the review below. */
export const mealtime = defineJob({
  name: "supporters.mealtime",
  clock: "world",
  payload: z.object({ siteId: z.string() }),
  subjects: ({ siteId }) => [groundSubject(siteId)],
  async run(context, { siteId }) {
    if (await context.db.camp.count({ where: { siteId, mealAt: context.worldNow } })) await settle(context, siteId);
  },
});

/** Some of a starving ground's own leave, at home and on the road alike. Those at a landmark are called in first. */
async function drift(context: Context, ground: Ground): Promise<number> {
  const { db } = context;
  const { id, clubId } = ground;
  await sendHomeSoon(context, await loadGarrisons(db, { homeId: id, site: { groundId: null } }), "hunger");
  const atHome = await troopsAtHome(db, id);
  const marches = await loadMarches(db, { homeId: id, leg: { in: ["out", "back"] } });
  const leaving = drifters([atHome, ...marches.map(({ troops }) => troops)], deficitOf(ground));
  await saveGarrisons(context, [{ siteId: id, homeId: id, clubId, troops: without(atHome, leaving[0] ?? NOBODY) }]);
  await saveMarches(
    context,
    marches.map((march, index) => ({ ...march, troops: without(march.troops, leaving[index + 1] ?? NOBODY) })),
  );
  await feed(context, [id]);
  return headcount(together(leaving));
}

/** Sends the guests home if it is time, and says until when those who stay can be fed. */
async function feedGuests(context: Context, site: Site, ground: Ground): Promise<WorldInstant | null> {
  const [guests, until] = [await guestsAt(context, site.id), guestsFedUntil(ground)];
  if (guests.length === 0 || until === null) return null;
  if (until > context.worldNow) return until;
  await sendHome(context, site, guests, "hunger");
  await notify(context, [ground.clubId], {
    kind: "guestsHungry",
    params: { place: site.name ?? "" },
    href: supportersPage(site),
  });
  return null;
}

export const reviewHunger = defineHandler(larderChanged, async (context, { groundId: siteId }) => {
  const { db, worldNow: now } = context;
  const site = await loadSite(db, siteId);
  const guestsUntil = await feedGuests(context, site, await settle(context, siteId));
  const ground = await settle(context, siteId);
  const emptyAt = foodLastsUntil(ground, 0);
  if (emptyAt === null) return;
  const camp = await db.camp.upsert({ where: { siteId }, create: { siteId }, update: {} });
  let { driftedAt, warnedAt, mealAt } = camp;
  const [place, href, shortAt] = [site.name ?? "", supportersPage(site), guestsUntil ?? emptyAt];
  const since = (at: number | null): number => now - (at ?? -Infinity);

  if (emptyAt <= now && since(driftedAt) >= MEALTIME) {
    const count = await drift(context, ground);
    // One notice tells of a famine, not one an hour.
    if (count > 0 && since(driftedAt) > HUNGER_WARNING) {
      await notify(context, [ground.clubId], { kind: "supportersDrifting", params: { place, count }, href });
    }
    driftedAt = now;
  } else if (emptyAt > now && shortAt - now <= HUNGER_WARNING && since(warnedAt) > 2 * HUNGER_WARNING) {
    const params = { place, hours: Math.floor((shortAt - now) / HOUR), who: guestsUntil === null ? "own" : "guests" };
    await notify(context, [ground.clubId], { kind: "foodRunningOut", params, href });
    warnedAt = now;
  }

  const moments = [after(shortAt, -HUNGER_WARNING), shortAt, (driftedAt ?? -Infinity) + MEALTIME];
  const next = Math.min(...moments.filter((moment) => moment > now));
  // A job that is already waiting for an earlier time will ask again.
  if (mealAt === null || mealAt <= now || next < mealAt) {
    mealAt = next;
    await schedule(context, mealtime, worldInstant(next), { siteId });
  }
  await db.camp.updateMany({ where: { siteId }, data: { driftedAt, warnedAt, mealAt } });
  refreshSupporters(context, [ground.clubId]);
});
