import type { Stock } from "@/lib/platform/rules/resources";
import { MINUTE, SECOND } from "@/lib/platform/rules/time";
import type { BuildingKind } from "./buildings";

export const STARTING_STOCK: Stock = { gold: 1000, turkey: 500, coffee: 500, corn: 500 };
export const ENTRIES_PER_PAGE = 50;
export const GROUNDS_PER_PAGE = 24;

// Building. Every time on this page is world time unless it says otherwise.

export const MAX_LEVEL = 10;
export const GROWTH = { output: 1.4, storage: 2, cost: 2.2, time: 2.4 } as const;
export const FIRST_BUILD_TIME = 30 * SECOND;
export const FIRST_COST: Readonly<Record<BuildingKind, number>> = {
  clubhouse: 240,
  stadium: 220,
  shop: 180,
  cafe: 160,
  gym: 200,
  clinic: 200,
  fanzone: 200,
  allotment: 180,
  warehouse: 160,
  ticketOffice: 180,
  sponsorBoards: 160,
  technicalOffice: 220,
};
export const GOODS_FROM_LEVEL = 3;
/** The share of a cost that is paid in each of the three goods. The rest is gold. */
export const SHARE_OF_EACH_GOOD = 0.15;
export const CLUBHOUSE_NEEDED: Partial<Record<BuildingKind, number>> = {
  ticketOffice: 2,
  sponsorBoards: 3,
  technicalOffice: 4,
};
export const TEAM_BUILDINGS: readonly BuildingKind[] = ["gym", "clinic", "technicalOffice"];
/** The Clubhouse level at which each builder joins. */
export const BUILDERS_JOIN_AT = [1, 1, 5, 8] as const;
export const POPULATION_A_LEVEL = 5;

// Production and storage

export const FIRST_GOLD_AN_HOUR: Partial<Record<BuildingKind, number>> = {
  shop: 60,
  cafe: 40,
  ticketOffice: 50,
  sponsorBoards: 40,
};
export const FIRST_HARVEST_AN_HOUR = 100;
export const OTHER_GOODS_SHARE = 0.2;
export const TILL_HOURS = 12;
export const FIRST_STORAGE = 2000;
/** The share of the Warehouse's room that is safe from loot. */
export const SAFE_SHARE = 0.25;
export const DEFENCE_PERCENT_A_LEVEL = 8;

export const TICKETS = { populationForOnePercent: 100, percentAResult: 4, resultsRemembered: 5 } as const;
export const FIRST_GATE_MONEY = 100;
export const MATCH_PRIZE = { win: 60, draw: 30, loss: 10 } as const;
/** A season pays this for last place, and as much again for each place above it. */
export const PRIZE_A_PLACE = 100;
export const PRIZE_RISE_A_DIVISION = 0.5;

// Tiles

export const TILE_GOLD = { grass: 0, proGrass: 4, cobbles: 3, dirt: 0 } as const;
export const WALKING_TIME = { grass: 1, proGrass: 1, cobbles: 0.7, dirt: 1 } as const;
export const WALKING_TIME_IN_MUD = 1.8;
export const COBBLED_TRADE: readonly BuildingKind[] = ["shop", "cafe", "ticketOffice"];
/** The full gain holds for a short walk from the gate, then drops a point for every few tiles more. */
export const COBBLE_GAIN = { most: 15, least: 5, shortWalk: 20, tilesAPoint: 3 } as const;
/** The strain spared when the whole route to the Gym is pro grass, in percent. */
export const PRO_GRASS_RELIEF = 30;
/** Footballers go out of their way for pro grass: a step on it counts as this much of any other. */
export const PRO_GRASS_APPEAL = 0.5;

// The Gym, the Clinic and the Café

export const TRAINING_PERCENT_A_LEVEL = 2;
export const HEALING_PERCENT_A_LEVEL = 4;
export const RECOVERY = { strainAnHour: 10, moreACafeLevel: 1 } as const;
export const DRILLS = {
  train: { time: 30 * MINUTE, strain: 30, experience: 10 },
  sprint: { time: 5 * MINUTE, strain: 45, experience: 6 },
} as const;
export const TREATMENT_TIME = 20 * MINUTE;
export const GLINT_AFTER = { min: 4 * SECOND, max: 12 * SECOND } as const;
export const CHANCE_BONUS = 0.5;
/** Real time. The grace covers the trip to the browser and back. */
export const CHANCE_TIME = { window: 3 * SECOND, grace: 1.5 * SECOND } as const;

/** Real time: the absence after which a note says what happened meanwhile. */
export const AWAY_AFTER = 30 * MINUTE;
