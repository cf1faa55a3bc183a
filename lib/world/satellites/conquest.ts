import { loadBadge } from "@/lib/clubs";
import { housematesOf, recordBenefit } from "@/lib/fair-play";
import { groundNow, handOver, refreshGround } from "@/lib/ground";
import { totalOf } from "@/lib/ground/rules/stock";
import { notify } from "@/lib/inbox";
import { defineHandler, refresh, type Context, type Db } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { seededRandom } from "@/lib/platform/rules/random";
import type { Site } from "../map/sites";
import { standsContested } from "../marches/events";
import { loadMarches, type March } from "../marches/march";
import { dismiss } from "../marches/station";
import { turnBackSoon } from "../marches/turn-back";
import { evacuate } from "../marches/upheavals";
import { mapAddress } from "../rules/map/cells";
import type { Story } from "../rules/marches/report";
import { isUndefended } from "../rules/marches/stands";
import { afterDealmakers, loyaltyAt } from "../rules/satellites/loyalty";
import type { Troops } from "../rules/supporters/troops";
import { hasRoom } from "./room";

type Party = March & { readonly left: Troops };

async function firstWithRoom(db: Db, parties: readonly Party[]): Promise<Party | undefined> {
  for (const party of parties) if (await hasRoom(db, party.clubId)) return party;
  return undefined;
}

async function announce(context: Context, site: Site, loserId: string, winnerId: string): Promise<void> {
  const { db } = context;
  const [loser, winner] = [await loadBadge(db, loserId), await loadBadge(db, winnerId)];
  const [params, href] = [{ place: site.name ?? "", loser: loser.name, winner: winner.name }, mapAddress(site)];
  const mates = await db.allianceMember.findMany({
    where: { clubId: { not: loserId }, alliance: { members: { some: { clubId: loserId } } } },
  });
  const mateIds = mates.map(({ clubId }) => clubId);
  await notify(context, [winnerId], { kind: "satelliteWon", params, href: `/ground?at=${site.id}` });
  await notify(context, [loserId], { kind: "satelliteLost", params, href });
  await notify(context, mateIds, { kind: "memberLostGround", params, href });
  context.tell([winnerId, loserId, ...mateIds], refresh, { queries: ["map"] });
}

/** The Dealmaker who closes the deal stays to run the place. Nobody on the road has any business there now. */
async function conquer(context: Context, site: Site, loserId: string, winner: Party): Promise<void> {
  const { db } = context;
  await evacuate(context, site);
  await handOver(context, site.id, winner.clubId);
  await db.loyalty.deleteMany({ where: { groundId: site.id } });
  await dismiss(context, winner.id, { dealmaker: 1 });
  await turnBackSoon(context, await loadMarches(db, { siteId: site.id, leg: "out" }), "changedHands");
  await announce(context, site, loserId, winner.clubId);
}

/** Each Dealmaker who still has his voice lowers the loyalty. At 0 it goes to whoever brought most and has room. */
export const talkRound = defineHandler(standsContested, async (context, contest) => {
  const { reportId, site, attackersWon, attackers } = contest;
  const { db, worldNow, runtime } = context;
  const [groundId, ownerId] = [site.id, site.clubId];
  const talkers = attackers.filter(({ left }) => left.dealmaker > 0);
  if (site.kind !== "satellite" || ownerId === null || !attackersWon || talkers.length === 0) return;
  const kin = await housematesOf(context, ownerId);
  const parties = talkers.filter(({ clubId }) => !kin.has(clubId)).sort((a, b) => b.left.dealmaker - a.left.dealmaker);
  if (parties.length === 0) return;

  const earlier = (await db.loyalty.findUnique({ where: { groundId } }))?.fullAt;
  const dealmakers = sumBy(parties, ({ left }) => left.dealmaker);
  const random = seededRandom(runtime.secret, "loyalty", site.x, site.y, worldNow, earlier ?? 0);
  const fullAt = afterDealmakers(earlier, worldNow, dealmakers, random);
  const [before, loyalty] = [loyaltyAt(earlier, worldNow), loyaltyAt(fullAt, worldNow)];
  const winner = loyalty === 0 ? await firstWithRoom(db, parties) : undefined;
  const told: Story["loyalty"] = {
    before,
    after: loyalty,
    winner: winner ? (await loadBadge(db, winner.clubId)).name : null,
  };
  await db.$write`
    UPDATE "AwayReport" SET story = story || ${JSON.stringify({ loyalty: told })}::jsonb WHERE id = ${reportId}`;
  if (winner) {
    await conquer(context, site, ownerId, winner);
    if (!isUndefended(contest)) return;
    const amount = totalOf((await groundNow(context, groundId)).stock);
    return recordBenefit(context, { fromClubId: ownerId, toClubId: winner.clubId, kind: "conquest", amount });
  }
  await db.loyalty.upsert({ where: { groundId }, create: { groundId, fullAt }, update: { fullAt } });
  const params = { place: site.name ?? "", before, loyalty };
  const clubIds = [...new Set(attackers.map(({ clubId }) => clubId))];
  await notify(context, clubIds, { kind: "loyaltyLowered", params, href: mapAddress(site) });
  await notify(context, [ownerId], { kind: "loyaltyShaken", params, href: "/world/grounds" });
  refreshGround(context, ownerId);
});
