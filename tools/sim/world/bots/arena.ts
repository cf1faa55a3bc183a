import { troopsToSpare } from "@/lib/computer-clubs";
import { awayParty, defenceOf, NO_LIMITS, reliefParty } from "@/lib/computer-clubs/rules/crowd";
import { shownTime } from "@/lib/platform";
import { HOUR } from "@/lib/platform/rules/time";
import { ARENA_ID, loadGarrisons, presentEra, supporterTotals } from "@/lib/world";
import { ARENA_OPENS_AFTER } from "@/lib/world/rules/map/balance";
import { attackOf, NOBODY, together } from "@/lib/world/rules/supporters/troops";
import type { Bot } from "./bot";

/** Long enough for every member to visit, confirm and travel. */
const NOTICE = 16 * HOUR;
/** Of the defence. A weaker crowd stays at home. */
const LEAST_ODDS = 0.8;
const SHARE_SENT_TO_HOLD = 0.8;

async function drawPlan(bot: Bot, allianceId: string): Promise<void> {
  const { db, worldNow } = bot.context;
  if (await db.attackPlan.count({ where: { allianceId, calledOff: null, arrivesAt: { gt: worldNow } } })) return;
  const members = await db.allianceMember.findMany({ where: { allianceId }, orderBy: { clubId: "asc" } });
  const participantIds = members.map(({ clubId }) => clubId);
  const crowd = awayParty(together([...(await supporterTotals(db, participantIds)).values()]), NO_LIMITS);
  const defenders = together((await loadGarrisons(db, { siteId: ARENA_ID })).map(({ troops }) => troops));
  if (attackOf(crowd ?? NOBODY) < defenceOf(defenders) * LEAST_ODDS) return;
  const arrivesAt = shownTime(bot.context, worldNow + NOTICE);
  await bot.try("plan.draw", { siteId: ARENA_ID, arrivesAt, participantIds, teamClubId: bot.clubId });
}

/** A Jarl plans for the arena whenever his alliance has a chance. Members join the plan, and stand guard once it is theirs. */
export async function mindArena(bot: Bot): Promise<void> {
  const { context, clubId, allianceId } = bot;
  if (!allianceId || context.worldNow < ARENA_OPENS_AFTER) return;
  const { isOpen, holding } = await presentEra(context);
  if (!isOpen) return;
  if (holding?.allianceId === allianceId) {
    const troops = bot.isMorning && reliefParty(await troopsToSpare(bot), SHARE_SENT_TO_HOLD);
    return void (troops && (await bot.try("march.send", { toSiteId: ARENA_ID, mission: "reinforce", troops })));
  }
  if (bot.isJarl) await drawPlan(bot, allianceId);
  const plan = { calledOff: null, arrivesAt: { gt: context.worldNow } };
  const part = await context.db.planPart.findFirst({ where: { clubId, state: "invited", plan } });
  const troops = part && awayParty(await troopsToSpare(bot), NO_LIMITS);
  if (part && troops) await bot.try("plan.confirm", { planId: part.planId, troops });
}
