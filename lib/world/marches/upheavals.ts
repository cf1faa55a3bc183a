import { memberIdsOf, membersLeft, treatyEnded, treatyMade } from "@/lib/alliances";
import { clubClosing } from "@/lib/clubs";
import { holidayBegan } from "@/lib/duels";
import { clubFrozen } from "@/lib/fair-play";
import { defineHandler, type Context, type Db } from "@/lib/platform";
import { lockSubjects } from "@/lib/platform/locks";
import { groundSitesOf, type Site } from "../map/sites";
import { joinGarrison, loadGarrisons, isGuest } from "../supporters/garrisons";
import { refreshSupporters } from "../supporters/refresh";
import { feed, feedSoon } from "../supporters/upkeep";
import { guestsAt, marchFrom, sendHome, sendHomeSoon } from "./guests";
import { homeward, saveAndExpect } from "./homecoming";
import { loadMarches, subjectsOf } from "./march";
import { turnBackSoon, watchRoad } from "./turn-back";

async function sitesOf(db: Db, clubIds: string[]): Promise<string[]> {
  const grounds = await db.ground.findMany({ where: { clubId: { in: clubIds } }, select: { id: true } });
  const groundIds = grounds.map(({ id }) => id);
  const landmarks = await db.site.findMany({ where: { holderId: { in: groundIds } }, select: { id: true } });
  return [...groundIds, ...landmarks.map(({ id }) => id)];
}

/** For a holiday or a ban: a club's supporters come home from everywhere, and its guests leave. It needs no lock. */
async function bringHome(context: Context, { clubId }: { clubId: string }): Promise<void> {
  const { db } = context;
  await turnBackSoon(context, await loadMarches(db, { clubId, leg: "out", mission: { not: "haul" } }), "holiday");
  const garrisons = await loadGarrisons(db, { OR: [{ clubId }, { siteId: { in: await sitesOf(db, [clubId]) } }] });
  await sendHomeSoon(context, garrisons, "closed");
}

/**
 * Call it with a satellite as it was, just before it changes hands. Its guests leave, its orders are dropped, and its
 * own supporters, wherever they are, belong to their club's home ground from now on.
 */
export async function evacuate(context: Context, site: Site): Promise<void> {
  const { db, worldNow } = context;
  const [home] = site.clubId === null ? [] : await groundSitesOf(db, site.clubId);
  if (!home) return;
  await sendHome(context, site, await guestsAt(context, site.id), "changedHands");
  // A contest elsewhere that had already counted its supporters would store their losses under the old home.
  const posts = await loadGarrisons(db, { homeId: site.id });
  await lockSubjects(db, subjectsOf([site.id, ...posts.map(({ siteId }) => siteId)]));
  const garrisons = (await loadGarrisons(db, { homeId: site.id })).map((one) => ({ ...one, homeId: home.id }));
  await db.garrison.deleteMany({ where: { homeId: site.id } });
  for (const garrison of garrisons) if (garrison.siteId !== site.id) await joinGarrison(context, garrison);
  const fleeing = garrisons
    .filter(({ siteId }) => siteId === site.id)
    .flatMap((garrison) => marchFrom(context, site, home, garrison))
    .map((march) => homeward(march, worldNow));
  const away = (await loadMarches(db, { homeId: site.id })).map((march) => ({ ...march, homeId: home.id, home }));
  await saveAndExpect(context, [...fleeing, ...away]);
  await turnBackSoon(
    context,
    away.filter(({ leg }) => leg === "out"),
    "changedHands",
  );
  await db.recruitment.deleteMany({ where: { siteId: site.id } });
  await db.camp.deleteMany({ where: { siteId: site.id } });
  await feed(context, [site.id]);
  await feedSoon(context, [home.id]);
  refreshSupporters(context, [home.id]);
}

const stopAtPeace = defineHandler(treatyMade, async (context, { allianceIds: [oneId, otherId] }) => {
  const [one, other] = [await memberIdsOf(context.db, oneId), await memberIdsOf(context.db, otherId)];
  const between = [
    { clubId: { in: one }, targetClubId: { in: other } },
    { clubId: { in: other }, targetClubId: { in: one } },
  ];
  await turnBackSoon(context, await loadMarches(context.db, { OR: between, leg: "out", mission: "attack" }), "peace");
});

const leaveAtTreatyEnd = defineHandler(treatyEnded, async (context, { allianceIds: [oneId, otherId] }) => {
  const [one, other] = [await memberIdsOf(context.db, oneId), await memberIdsOf(context.db, otherId)];
  const visits = [
    { clubId: { in: one }, siteId: { in: await sitesOf(context.db, other) } },
    { clubId: { in: other }, siteId: { in: await sitesOf(context.db, one) } },
  ];
  await sendHomeSoon(context, await loadGarrisons(context.db, { OR: visits }), "tieEnded");
});

const leaveWithMember = defineHandler(membersLeft, async (context, { clubIds }) => {
  const visits = [{ clubId: { in: clubIds } }, { siteId: { in: await sitesOf(context.db, clubIds) } }];
  await sendHomeSoon(context, await loadGarrisons(context.db, { OR: visits }), "tieEnded");
});

/** Others get their supporters back, and stop feeding or awaiting the club's. Marches towards it turn back on arrival. */
const clearOut = defineHandler(clubClosing, async (context, { clubId }) => {
  const { db } = context;
  await lockSubjects(db, subjectsOf([clubId, ...(await sitesOf(db, [clubId]))]));
  for (const site of await groundSitesOf(db, clubId)) {
    const others = (await guestsAt(context, site.id)).filter((guest) => guest.clubId !== clubId);
    await sendHome(context, site, others, "closed");
  }
  const hostIds = (await loadGarrisons(db, { clubId })).filter(isGuest).map(({ siteId }) => siteId);
  await feedSoon(context, hostIds);
  const attacks = await loadMarches(db, { clubId, leg: "out" });
  await db.march.deleteMany({ where: { clubId } });
  for (const attack of attacks) await watchRoad(context, attack);
  refreshSupporters(
    context,
    attacks.map(({ targetClubId }) => targetClubId),
  );
});

export const upheavalHandlers = [
  stopAtPeace,
  leaveAtTreatyEnd,
  leaveWithMember,
  defineHandler(clubFrozen, bringHome),
  defineHandler(holidayBegan, bringHome),
  clearOut,
] as const;
