import { buildingsWanted } from "@/lib/computer-clubs/rules/builder";
import type { Ground } from "@/lib/ground";
import { MAX_LEVEL } from "@/lib/ground/rules/balance";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { capacityOf, levelOf } from "@/lib/ground/rules/estate";
import { productionOf } from "@/lib/ground/rules/production";
import { excess, NO_STOCK, stockFrom, totalOf, whatFits } from "@/lib/ground/rules/stock";
import type { Stock } from "@/lib/platform/rules/resources";
import { findSite, supporterTotals } from "@/lib/world";
import { cellsWithin, distance } from "@/lib/world/rules/map/cells";
import { isBuildable } from "@/lib/world/rules/map/placement";
import { SATELLITES_AT } from "@/lib/world/rules/satellites/balance";
import { goodAt } from "@/lib/world/rules/satellites/soil";
import { priceOf } from "@/lib/world/rules/supporters/recruiting";
import { look, type Bot } from "./bot";
import { build, isComplete, nextCost, pave, raise } from "./build";

/** From here a Dealmaker earns more than the same spent on the next level at home. */
const WORTH_IT_AT = 6;
const MOST = Math.max(...SATELLITES_AT.map(({ satellites }) => satellites));
const WITHIN_CELLS = 3;
const MOST_WORKS_A_DAY = 8;

async function sendDealmaker(bot: Bot, { good }: Ground): Promise<void> {
  const home = await findSite(bot.context.db, bot.clubId);
  if (!home) return;
  const plots = cellsWithin(home, WITHIN_CELLS).filter((cell) => isBuildable(cell) && goodAt(cell) !== good);
  for (const cell of plots.sort((one, other) => distance(home, one) - distance(home, other))) {
    const result = await bot.try("satellite.found", { x: cell.x, y: cell.y, name: `Camp ${bot.number}` });
    if (result) return;
  }
}

/** The first comes early. Another follows whenever there is nothing else left to build. */
async function wantsSatellite(bot: Bot, home: Ground): Promise<boolean> {
  const { satelliteIds, context } = bot;
  if (satelliteIds.length === 0) return levelOf(home, "clubhouse") >= WORTH_IT_AT;
  if (satelliteIds.length >= MOST || !isComplete(home)) return false;
  const unfinished = { groundId: { in: [...satelliteIds] }, level: { lt: MAX_LEVEL } };
  return (await context.db.building.count({ where: unfinished })) === 0;
}

/** Gets a satellite that is good at something that the home is not. It says whether it is still saving up for it. */
export async function seekSatellite(bot: Bot, home: Ground): Promise<boolean> {
  const { db } = bot.context;
  if (!(await wantsSatellite(bot, home))) return false;
  if (await db.recruitment.count({ where: { siteId: home.id, kind: "dealmaker" } })) return false;
  if (await db.march.count({ where: { clubId: bot.clubId, mission: "found" } })) return false;
  if ((await supporterTotals(db, [bot.clubId])).get(bot.clubId)?.dealmaker) {
    await sendDealmaker(bot, home);
    return false;
  }
  if (await raise(bot, home, priceOf("dealmaker")))
    await bot.try("supporters.recruit", { kind: "dealmaker", count: 1 });
  return true;
}

/** Until the home is complete a satellite is a farm: a level behind it, and with little that doesn't earn. */
function wantedAt(satellite: Ground, home: Ground): BuildingKind[] {
  if (isComplete(home)) return buildingsWanted(satellite);
  const top = levelOf(home, "clubhouse") - 1;
  const isLuxury = (kind: BuildingKind): boolean => kind === "stadium" || kind === "fanzone";
  return buildingsWanted(satellite, top).filter((kind) => !isLuxury(kind) || levelOf(satellite, kind) < top - 2);
}

async function haul(bot: Bot, from: Ground, to: Ground, load: Stock): Promise<void> {
  const fits = whatFits(load, to.stock, capacityOf(to));
  const share = Math.min(1, capacityOf(from) / totalOf(fits));
  const cargo = stockFrom((resource) => Math.floor(fits[resource] * share));
  if (totalOf(cargo) > totalOf(productionOf(from)))
    await bot.try("satellite.haul", { fromId: from.id, toId: to.id, cargo });
}

/** The satellite is left with what a day's works need, and the rest goes home. */
async function evenOut(bot: Bot, satellite: Ground, home: Ground): Promise<void> {
  const [kind] = wantedAt(satellite, home);
  const cost = kind ? nextCost(satellite, kind) : NO_STOCK;
  const works = Math.min(MOST_WORKS_A_DAY, Math.ceil((12 * totalOf(productionOf(home))) / totalOf(cost)));
  const need = stockFrom((resource) => cost[resource] * works);
  const lack = excess(need, satellite.stock);
  const spare = isComplete(home) ? 1 : 0.5;
  await haul(bot, satellite, home, excess(satellite.stock, need));
  await haul(
    bot,
    home,
    satellite,
    stockFrom((resource) => Math.min(lack[resource], home.stock[resource] * spare)),
  );
}

/** It answers with the satellites as it leaves them. Lorries go once a day. */
export async function tendSatellites(bot: Bot, home: Ground): Promise<Ground[]> {
  const satellites: Ground[] = [];
  for (const groundId of bot.satelliteIds) {
    await bot.try("ground.collect", { groundId });
    const built = await build(bot, await look(bot, groundId), (satellite) => wantedAt(satellite, home));
    if (bot.isMorning) await evenOut(bot, await pave(bot, built), await look(bot));
    satellites.push(built);
  }
  return satellites;
}
