import * as cards from "@/lib/cards/rules/balance";
import { GOALS } from "@/lib/goals/rules/goals";
import * as ground from "@/lib/ground/rules/balance";
import { buildersAt, levelOf } from "@/lib/ground/rules/estate";
import { firstPlan } from "@/lib/ground/rules/plans";
import { hours, percent, rise, share, time, type Figures } from "./figure";

export const GROUND_FIGURES: Figures = {
  goals: GOALS.length,
  startingGold: ground.STARTING_STOCK.gold,
  builders: buildersAt(levelOf(firstPlan(), "clubhouse")),
  firstBuildTime: time(ground.FIRST_BUILD_TIME),
  maxLevel: ground.MAX_LEVEL,
  costGrowth: ground.GROWTH.cost,
  timeGrowth: ground.GROWTH.time,
  outputGrowth: ground.GROWTH.output,
  goodsFromLevel: ground.GOODS_FROM_LEVEL,
  goodShare: share(ground.SHARE_OF_EACH_GOOD),
  otherGoods: share(ground.OTHER_GOODS_SHARE),
  tillTime: hours(ground.TILL_HOURS),
  safeShare: share(ground.SAFE_SHARE),
  winPrize: ground.MATCH_PRIZE.win,
  drawPrize: ground.MATCH_PRIZE.draw,
  lossPrize: ground.MATCH_PRIZE.loss,

  cobbleGold: ground.TILE_GOLD.cobbles,
  cobbleGain: percent(ground.COBBLE_GAIN.most),
  proGrassGold: ground.TILE_GOLD.proGrass,
  proGrassRelief: percent(ground.PRO_GRASS_RELIEF),
  trainTime: time(ground.DRILLS.train.time),
  trainExperience: ground.DRILLS.train.experience,
  sprintTime: time(ground.DRILLS.sprint.time),
  sprintExperience: ground.DRILLS.sprint.experience,
  chanceBonus: share(ground.CHANCE_BONUS),

  cardsAPack: cards.CARDS_A_PACK,
  cardsAFusion: cards.CARDS_A_FUSION,
  packPrice: cards.PRICE.first,
  packRise: rise(cards.PRICE.rise),
  guaranteeEvery: cards.GUARANTEE.every,
  pulpAPack: cards.PULP_A_PACK,
};
