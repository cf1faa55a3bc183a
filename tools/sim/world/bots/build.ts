import { shopFor } from "@/lib/computer-clubs";
import { buildingsWanted, shoppingFor } from "@/lib/computer-clubs/rules/builder";
import type { Ground } from "@/lib/ground";
import { COBBLED_TRADE, MAX_LEVEL } from "@/lib/ground/rules/balance";
import { BUILDING_KINDS, type BuildingKind } from "@/lib/ground/rules/buildings";
import { freeBuilders, levelOf } from "@/lib/ground/rules/estate";
import { freeSpotNear, GATE } from "@/lib/ground/rules/grid";
import { cobbleGain, quotePaint, wayToGate } from "@/lib/ground/rules/routes";
import { minus, type Good } from "@/lib/ground/rules/stock";
import { costOf, shortage } from "@/lib/ground/rules/works";
import { maxBy } from "@/lib/platform/rules/numbers";
import { GOODS, type Stock } from "@/lib/platform/rules/resources";
import { look, type Bot } from "./bot";

export const isComplete = (home: Ground): boolean => BUILDING_KINDS.every((kind) => levelOf(home, kind) === MAX_LEVEL);
export const nextCost = (ground: Ground, kind: BuildingKind): Stock => costOf(kind, levelOf(ground, kind) + 1);

export const mostOf = (stock: Stock): Good => maxBy(GOODS, (good) => stock[good]);

/** Buys what a cost lacks at the stalls, with the good that it can best spare, and says whether it can now be paid. */
export const raise = (bot: Bot, { stock }: Ground, cost: Stock): Promise<boolean> =>
  shopFor(bot, { stock, good: mostOf(minus(stock, cost)) }, cost);

/** The stalls deliver only to a home ground. */
function canPay({ stock, isSatellite }: Ground, cost: Stock): boolean {
  return isSatellite ? !shortage(cost, stock) : shoppingFor(cost, stock, mostOf(minus(stock, cost))) !== undefined;
}

async function start(bot: Bot, ground: Ground, kind: BuildingKind): Promise<unknown> {
  const groundId = ground.id;
  if (!(await raise(bot, ground, nextCost(ground, kind)))) return undefined;
  if (levelOf(ground, kind) > 0) return bot.try("ground.upgrade", { groundId, kind });
  const spot = freeSpotNear(ground.buildings, kind, GATE[0]);
  return spot && bot.try("ground.build", { groundId, kind, ...spot });
}

/** Puts every free builder on what is wanted, and answers with the ground as it leaves it. */
export async function build(
  bot: Bot,
  ground: Ground,
  wanted: (ground: Ground) => BuildingKind[] = buildingsWanted,
): Promise<Ground> {
  const kind = freeBuilders(ground) > 0 && wanted(ground).find((one) => canPay(ground, nextCost(ground, one)));
  if (!kind) return ground;
  const hasBegun = await start(bot, ground, kind);
  const after = await look(bot, ground.id);
  return hasBegun ? build(bot, after, wanted) : after;
}

/** Joins one shop that has none to the gate with cobbles. */
export async function pave(bot: Bot, ground: Ground): Promise<Ground> {
  const kind = COBBLED_TRADE.find((one) => levelOf(ground, one) > 0 && cobbleGain(ground, one) === 0);
  const { spots, gold } = quotePaint(ground, "cobbles", kind ? wayToGate(ground, kind) : []);
  if (gold === 0 || gold > ground.stock.gold) return ground;
  await bot.try("ground.paint", { groundId: ground.id, tile: "cobbles", spots });
  return look(bot, ground.id);
}
