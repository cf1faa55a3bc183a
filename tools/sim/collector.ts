import { fuse, ownCard, threeOf, type Card } from "@/lib/cards/rules/album";
import { drawPack } from "@/lib/cards/rules/draw";
import { CHANCE_BONUS, DRILLS } from "@/lib/ground/rules/balance";
import { activityProblem, energyOf } from "@/lib/ground/rules/drills";
import { seededRandom } from "@/lib/platform/rules/random";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { generateFirstSquad } from "@/lib/squad/rules/generate-squad";
import { STANDING_RATE } from "@/lib/trading/rules/market/balance";
import { visitsOf } from "./ground";
import { Groundsman } from "./groundsman";

const VISITS_A_DAY = 3;
const SCORES_THE_CHANCE = 0.5;

/**
 * A modest player on three visits a day. He builds as the groundsman does, buys no pack and plays no match. On each
 * visit he gives one drill to the man of whom the welcome pack held most copies, whose strain has faded by the next.
 */
export function hoursToFirstFusion(seed: string): number {
  const random = seededRandom("collector", seed);
  const squad = generateFirstSquad(random, seed);
  const pack = drawPack(random, { source: "welcome", opened: 0, squad });
  const spares = pack.flatMap(({ tier, copyOf }, at): Card[] =>
    copyOf ? [{ id: `${at}`, kind: "spare", playerId: copyOf.id, tier }] : [],
  );
  const [three] = squad
    .map((player) => threeOf([ownCard(player), ...spares.filter(({ playerId }) => playerId === player.id)], 1))
    .filter((cards) => cards !== undefined);
  const groundsman = new Groundsman(STANDING_RATE);
  const athlete = { energy: energyOf(0, 0), strain: 0, injury: null, activity: null };
  let experience = 0;
  for (const { start, end } of visitsOf(VISITS_A_DAY, 7 * DAY)) {
    if (three && !fuse(three, experience).problem) return start / HOUR;
    for (let time = start; time <= end; time = groundsman.nextFinish) groundsman.act(time);
    if (activityProblem(groundsman.ground, [], athlete, "train")) continue;
    experience += DRILLS.train.experience * (1 + (random.chance(SCORES_THE_CHANCE) ? CHANCE_BONUS : 0));
  }
  return Infinity;
}
