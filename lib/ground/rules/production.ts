import { clamp } from "@/lib/platform/rules/numbers";
import type { Stock } from "@/lib/platform/rules/resources";
import { HOUR, type WorldInstant } from "@/lib/platform/rules/time";
import { FIRST_GOLD_AN_HOUR, FIRST_HARVEST_AN_HOUR, GROWTH, OTHER_GOODS_SHARE, TICKETS, TILL_HOURS } from "./balance";
import type { BuildingKind } from "./buildings";
import { atLevel, levelOf, populationOf, type Estate, type Standing } from "./estate";
import { isFrozen, modifiersOf } from "./modifiers";
import { cobbleGain } from "./routes";
import { minus, NO_STOCK, plus, stockFrom, sumOf, whatFits } from "./stock";

/** The percents that the Ticket Office adds for the ground's size and the side's form. */
export function ticketGains(estate: Estate): { population: number; form: number } {
  const count = (outcome: string): number => estate.results.filter((result) => result === outcome).length;
  return {
    population: Math.floor(populationOf(estate) / TICKETS.populationForOnePercent),
    form: (count("win") - count("loss")) * TICKETS.percentAResult,
  };
}

function plainOutput(estate: Estate, kind: BuildingKind, level: number): Stock {
  if (kind === "allotment") {
    const harvest = atLevel(FIRST_HARVEST_AN_HOUR, GROWTH.output, level);
    const other = Math.round(harvest * OTHER_GOODS_SHARE);
    return stockFrom((resource) => (resource === "gold" ? 0 : resource === estate.good ? harvest : other));
  }
  const base = atLevel(FIRST_GOLD_AN_HOUR[kind] ?? 0, GROWTH.output, level);
  const { population, form } = kind === "ticketOffice" ? ticketGains(estate) : { population: 0, form: 0 };
  return { ...NO_STOCK, gold: Math.round((base * (100 + cobbleGain(estate, kind) + population + form)) / 100) };
}

export interface Till {
  /** Waiting to be collected. */
  readonly takings: Stock;
  /** Progress towards the next whole unit, in 3,600,000ths: an hourly rate times milliseconds is a whole number. */
  readonly remainder: Stock;
}

/** What a building really makes in an hour at a level: its own output, with the club's rights and landmarks. */
export function hourlyOutput(estate: Estate, kind: BuildingKind, level: number): Stock {
  const { rights, bonuses } = modifiersOf(estate);
  const [plain, percent] = [plainOutput(estate, kind, level), kind === "sponsorBoards" ? rights : 100];
  return stockFrom((resource) => Math.round((plain[resource] * percent * (100 + bonuses[resource])) / 100 ** 2));
}

/** What the whole ground makes in an hour. */
export const productionOf = (estate: Estate): Stock =>
  sumOf(estate.buildings.map(({ kind, level }) => hourlyOutput(estate, kind, level)));

/** All that waits to be collected. */
export const takingsOf = ({ buildings }: { buildings: readonly Till[] }): Stock =>
  sumOf(buildings.map(({ takings }) => takings));

/** How much of its own good a ground grows in an hour. */
export const harvestOf = (estate: Estate): number =>
  hourlyOutput(estate, "allotment", levelOf(estate, "allotment"))[estate.good];

const partsOf = ({ takings, remainder }: Till): Stock =>
  stockFrom((resource) => takings[resource] * HOUR + remainder[resource]);

const tillFrom = (parts: Stock): Till => ({
  takings: stockFrom((resource) => Math.floor(parts[resource] / HOUR)),
  remainder: stockFrom((resource) => parts[resource] % HOUR),
});

/** A till's parts after `time`. They are negative when more was eaten than it held and made. */
function partsAfter(till: Till, hourly: Stock, eaten: Stock, time: number): Stock {
  const held = partsOf(till);
  return stockFrom((resource) => {
    const room = Math.max(held[resource], hourly[resource] * TILL_HOURS * HOUR);
    return Math.min(room, held[resource] + (hourly[resource] - eaten[resource]) * time);
  });
}

/** A till after `elapsed` world milliseconds. It stops at twelve hours' worth, and keeps any more that it held. */
export function fill(till: Till, hourly: Stock, elapsed: number): Till {
  return tillFrom(partsAfter(till, hourly, NO_STOCK, Math.max(0, Math.floor(elapsed))));
}

export interface Producing extends Estate {
  readonly settledAt: WorldInstant;
  readonly buildings: readonly (Standing & Till)[];
  /** The store. It matters only where supporters eat more than is grown. */
  readonly stock?: Stock;
}

/**
 * Supporters eat from the Allotment: first what it is growing, then what waits there, and only then from the store.
 * They take whole units from the store, and what is left of the last one stays in the till's remainder.
 */
export function feed(
  ground: Omit<Producing, "settledAt">,
  allotment: Standing & Till,
  time: number,
): { till: Till; fromStore: number } {
  const { good, stock = NO_STOCK } = ground;
  const eaten = { ...NO_STOCK, [good]: modifiersOf(ground).upkeep };
  const parts = partsAfter(allotment, hourlyOutput(ground, "allotment", allotment.level), eaten, time);
  const fromStore = clamp(Math.ceil(-parts[good] / HOUR), 0, stock[good]);
  return { till: tillFrom({ ...parts, [good]: Math.max(0, parts[good] + fromStore * HOUR) }), fromStore };
}

/** The ground at a later time, provided that no rate changes on the way. */
export function projected<Ground extends Producing>(ground: Ground, time: WorldInstant): Ground {
  if (time <= ground.settledAt) return ground;
  if (isFrozen(ground)) return { ...ground, settledAt: time };
  const elapsed = Math.floor(time) - Math.floor(ground.settledAt);
  const allotment = ground.buildings.find(({ kind }) => kind === "allotment");
  const meal = allotment && feed(ground, allotment, elapsed);
  const buildings = ground.buildings.map((building) => ({
    ...building,
    ...(building === allotment
      ? meal?.till
      : fill(building, hourlyOutput(ground, building.kind, building.level), elapsed)),
  }));
  const store = ground.stock && { stock: minus(ground.stock, { ...NO_STOCK, [ground.good]: meal?.fromStore ?? 0 }) };
  return { ...ground, ...store, buildings, settledAt: time };
}

/** Empties each till in turn into the store. What there is no room for stays where it is. */
export function collection<Building extends Till>(
  buildings: readonly Building[],
  stock: Stock,
  capacity: number,
): { hauls: { building: Building; taken: Stock; left: Stock }[]; total: Stock } {
  let total = NO_STOCK;
  const hauls = buildings.map((building) => {
    const taken = whatFits(building.takings, plus(stock, total), capacity);
    total = plus(total, taken);
    return { building, taken, left: minus(building.takings, taken) };
  });
  return { hauls, total };
}
