import { transfer, type Context, type Db } from "@/lib/platform";
import type { Division } from "@/lib/squad/rules/balance";
import { settle } from "./ground";
import { MATCH_PRIZE, TICKETS } from "./rules/balance";
import { gateMoneyAt, healingPercentAt, seasonPrize, trainingPercentAt } from "./rules/benefits";
import { levelOf, type Outcome } from "./rules/estate";
import { refreshGround, storeOf } from "./store";

/** Prizes are paid in full, even into a full store. The caller holds the club's lock. */
async function pay(context: Context, clubId: string, reason: string, gold: number): Promise<void> {
  await transfer(context, { from: "source:league", to: storeOf(clubId), amounts: { gold }, reason });
  refreshGround(context, clubId);
}

/** Pays a league match's prize, and its gate money at home, and lets the Ticket Office know the result. */
export async function rewardMatch(
  context: Context,
  clubId: string,
  { outcome, atHome }: { outcome: Outcome; atHome: boolean },
): Promise<void> {
  const ground = await settle(context, clubId);
  const results = [...ground.results, outcome].slice(-TICKETS.resultsRemembered);
  await context.db.ground.updateMany({ where: { id: clubId }, data: { results } });
  await pay(context, clubId, "matchPrize", MATCH_PRIZE[outcome]);
  if (atHome) await pay(context, clubId, "gateMoney", gateMoneyAt(levelOf(ground, "stadium")));
}

export async function rewardSeason(
  context: Context,
  clubId: string,
  { division, position, teams }: { division: Division; position: number; teams: number },
): Promise<void> {
  await pay(context, clubId, "seasonPrize", seasonPrize(division, position, teams));
}

/** What the Gym multiplies training progress by, and the Clinic the length of an injury. Both are 1 without them. */
export async function careerEffects(db: Db, clubId: string): Promise<{ training: number; injuryLength: number }> {
  const buildings = await db.building.findMany({ where: { groundId: clubId }, select: { kind: true, level: true } });
  return {
    training: 1 + trainingPercentAt(levelOf({ buildings }, "gym")) / 100,
    injuryLength: 1 - healingPercentAt(levelOf({ buildings }, "clinic")) / 100,
  };
}
