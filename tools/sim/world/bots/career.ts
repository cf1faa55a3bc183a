import { rewardMatch, rewardSeason } from "@/lib/ground";
import { DAY } from "@/lib/platform/rules/time";
import type { Bot } from "./bot";

const WEEKS_A_DAY = 2;
const DAYS_A_SEASON = 14;
const TEAMS = 12;

/** A career draws secret seeds, so it would never repeat. This pays the ground as one would, for a middling side. */
export async function coach({ context, clubId, random }: Bot): Promise<void> {
  for (let week = 0; week < WEEKS_A_DAY; week++) {
    const outcome = random.pick(["win", "win", "draw", "loss", "loss"] as const);
    await rewardMatch(context, clubId, { outcome, atHome: week === 0 });
  }
  if (Math.floor(context.worldNow / DAY) % DAYS_A_SEASON < DAYS_A_SEASON - 1) return;
  await rewardSeason(context, clubId, { division: "quarta", position: random.int(1, TEAMS), teams: TEAMS });
}
