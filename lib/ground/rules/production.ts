import type { Stock } from "@/lib/platform/rules/resources";
import { HOUR, type WorldInstant } from "@/lib/platform/rules/time";
import { FIRST_GOLD_AN_HOUR, FIRST_HARVEST_AN_HOUR, GROWTH, OTHER_GOODS_SHARE, TICKETS, TILL_HOURS } from "./balance";
import type { BuildingKind } from "./buildings";
import { atLevel, populationOf, type Estate, type Standing } from "./estate";
import { cobbleGain } from "./routes";
import { minus, NO_STOCK, plus, stockFrom, whatFits } from "./stock";

/** The percents that the Ticket Office adds for the ground's size and the side's form. */
export function ticketGains(estate: Estate): { population: number; form: number } {
  const count = (outcome: string): number => estate.results.filter((result) => result === outcome).length;
  return {
    population: Math.floor(populationOf(estate) / TICKETS.populationForOnePercent),
    form: (count("win") - count("loss")) * TICKETS.percentAResult,
  };
}

/** What a building makes in an hour at a level, in whole amounts. */
export function hourlyOutput(estate: Estate, kind: BuildingKind, level: number): Stock {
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

/** A till after `elapsed` world milliseconds. It stops at twelve hours' worth, and keeps any more that it held. */
export function fill({ takings, remainder }: Till, hourly: Stock, elapsed: number): Till {
  const time = Math.min(Math.max(0, Math.floor(elapsed)), TILL_HOURS * HOUR);
  const parts = stockFrom((resource) => {
    const held = takings[resource] * HOUR + remainder[resource];
    return Math.max(held, Math.min(hourly[resource] * TILL_HOURS * HOUR, held + hourly[resource] * time));
  });
  return {
    takings: stockFrom((resource) => Math.floor(parts[resource] / HOUR)),
    remainder: stockFrom((resource) => parts[resource] % HOUR),
  };
}

interface Producing extends Estate {
  readonly settledAt: WorldInstant;
  readonly buildings: readonly (Standing & Till)[];
}

/** The ground at a later time, provided that no rate changes on the way. */
export function projected<Ground extends Producing>(ground: Ground, time: WorldInstant): Ground {
  if (time <= ground.settledAt) return ground;
  const buildings = ground.buildings.map((building) => ({
    ...building,
    ...fill(building, hourlyOutput(ground, building.kind, building.level), time - ground.settledAt),
  }));
  return { ...ground, buildings, settledAt: time };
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
