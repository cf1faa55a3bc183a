import { SAFE_MARGIN } from "@/lib/computer-clubs/rules/balance";
import { awayParty, defenceOf, NO_LIMITS } from "@/lib/computer-clubs/rules/crowd";
import { nearestHomes, troopsToSpare } from "@/lib/computer-clubs";
import { termsTowards } from "@/lib/duels";
import { exposedStores } from "@/lib/duels/rules/play/pool";
import { populationsOf, type Ground } from "@/lib/ground";
import { levelOf, safeStockOf } from "@/lib/ground/rules/estate";
import { takingsOf } from "@/lib/ground/rules/production";
import { totalOf } from "@/lib/ground/rules/stock";
import { findSite, loadGarrisons } from "@/lib/world";
import { LANDMARK_REACH, LANDMARKS_AT } from "@/lib/world/rules/map/balance";
import { cellsWithin } from "@/lib/world/rules/map/cells";
import { landmarkAt, landmarkId } from "@/lib/world/rules/map/landmarks";
import { landmarkLocals } from "@/lib/world/rules/map/locals";
import { contest } from "@/lib/world/rules/marches/stands";
import { attackOf, carryOf, NOBODY, worthOf, type Troops } from "@/lib/world/rules/supporters/troops";
import { look, type Bot } from "./bot";

/** As far as Drummers go and come back from between two visits. */
const REACH = 14;
const GROUNDS_WEIGHED = 5;
/** What a match between equals wins, as a share of the pool, and how often it wins anything. */
const HOPED = { share: 0.45, chance: 0.8 } as const;

/** He is given what a scouting party's report would tell him, and more, so that raiding is judged at its best. */
async function gainAt(bot: Bot, siteId: string, troops: Troops, bonus: number): Promise<number> {
  const [ground, defenders] = [await look(bot, siteId), await loadGarrisons(bot.context.db, { siteId })];
  const { working, attackers } = contest({
    attackers: [{ troops, bonus }],
    defenders,
    stadium: levelOf(ground, "stadium"),
  });
  if (working.winner !== "attackers") return 0;
  const { left, gone } = attackers[0] ?? { left: NOBODY, gone: NOBODY };
  const pool = totalOf(takingsOf(ground)) + totalOf(exposedStores(ground.stock, safeStockOf(ground)));
  return Math.min(pool * HOPED.share, carryOf(left) * HOPED.chance) - worthOf(gone);
}

async function bestHome(bot: Bot, troops: Troops): Promise<string | undefined> {
  const targetIds = await nearestHomes(bot, REACH);
  const termsOf = await termsTowards(bot.context, { clubId: bot.clubId, targetIds });
  let best = { id: undefined as string | undefined, gain: 0 };
  for (const id of bot.random.shuffle(targetIds.filter((one) => !termsOf(one).bar)).slice(0, GROUNDS_WEIGHED)) {
    const gain = await gainAt(bot, id, troops, termsOf(id).footing.bonus);
    if (gain > best.gain) best = { id, gain };
  }
  return best.id;
}

/** The free one that would add most to what he makes, if he has room for it. */
async function bestLandmark(
  { context: { db }, clubId }: Bot,
  home: Ground,
  troops: Troops,
): Promise<string | undefined> {
  const room = LANDMARKS_AT.filter((level) => level <= levelOf(home, "clubhouse")).length;
  const site = room > (await db.site.count({ where: { holderId: clubId } })) && (await findSite(db, clubId));
  const beatable = (site ? cellsWithin(site, LANDMARK_REACH) : []).flatMap((cell) => {
    const landmark = landmarkAt(cell);
    const isBeatable = landmark && defenceOf(landmarkLocals(landmark)) * SAFE_MARGIN < attackOf(troops);
    return isBeatable ? { id: landmarkId(cell), gain: landmark.bonus[home.good] ?? 0 } : [];
  });
  if (beatable.length === 0) return undefined;
  const free = await db.site.findMany({ where: { id: { in: beatable.map(({ id }) => id) }, holderId: null } });
  return beatable.sort((one, other) => other.gain - one.gain).find(({ id }) => free.some((one) => one.id === id))?.id;
}

export async function goAway(bot: Bot, home: Ground): Promise<void> {
  const troops = awayParty(await troopsToSpare(bot), NO_LIMITS);
  if (!troops) return;
  const toSiteId = (bot.isMorning && (await bestLandmark(bot, home, troops))) || (await bestHome(bot, troops));
  if (toSiteId) await bot.try("march.send", { toSiteId, mission: "attack", troops });
}

/** He spends every challenge that he holds, on the largest clubs that he may play, give or take. */
export async function challenge(bot: Bot): Promise<void> {
  const { table, challenges } = await bot.see("ladder.league", {});
  const open = table.filter(({ bar, againAt }) => !bar && againAt === null).map(({ clubId }) => clubId);
  const sizes = await populationsOf(bot.context.db, open);
  const marks = open.sort().map((clubId) => ({ clubId, appeal: (sizes.get(clubId) ?? 0) * bot.random.next() }));
  for (const { clubId } of marks.sort((one, other) => other.appeal - one.appeal).slice(0, challenges.held)) {
    await bot.try("ladder.challenge", { clubId });
  }
}
