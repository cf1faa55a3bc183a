import { sumBy } from "@/lib/platform/rules/numbers";
import { BUILDERS_JOIN_AT, FIRST_STORAGE, GROWTH, POPULATION_A_LEVEL, SAFE_SHARE } from "./balance";
import type { BuildingKind } from "./buildings";
import type { Placed } from "./grid";
import type { Modifiers } from "./modifiers";
import type { Good } from "./stock";
import type { Layout } from "./tiles";

export const OUTCOMES = ["win", "draw", "loss"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Standing extends Placed {
  /** 0 while it is first being built. */
  readonly level: number;
  /** Set while a builder is raising it a level. */
  readonly work: object | null;
}

/** All that decides what a ground makes and may build. The stored ground and its owner's view are both one. */
export interface Estate extends Layout {
  readonly good: Good;
  /** The latest league results, oldest first. */
  readonly results: readonly Outcome[];
  readonly buildings: readonly Standing[];
  /** It has no team, and none of the buildings that serve one. */
  readonly isSatellite?: boolean;
  readonly modifiers?: Modifiers;
}

interface Levels {
  readonly buildings: readonly { readonly kind: string; readonly level: number }[];
}

export function levelOf({ buildings }: Levels, kind: BuildingKind): number {
  return buildings.find((building) => building.kind === kind)?.level ?? 0;
}

/** A figure at a level, from what it is at level 1. Nothing is given at level 0. */
export function atLevel(first: number, growth: number, level: number): number {
  return level === 0 ? 0 : Math.round(first * growth ** (level - 1));
}

/** The neighbours that a building has brought in by a level: each level adds five times its number. */
export const populationAt = (level: number): number => (POPULATION_A_LEVEL * level * (level + 1)) / 2;

export function populationOf({ buildings }: Levels): number {
  return sumBy(buildings, ({ level }) => populationAt(level));
}

/** How much of each resource a Warehouse holds. */
export const storageAt = (level: number): number => atLevel(FIRST_STORAGE, GROWTH.storage, level);
export const capacityOf = (estate: Levels): number => storageAt(levelOf(estate, "warehouse"));
/** How much of each resource in the store can't be looted. */
export const safeStockOf = (estate: Levels): number => Math.floor(capacityOf(estate) * SAFE_SHARE);

export const buildersAt = (clubhouse: number): number => BUILDERS_JOIN_AT.filter((level) => level <= clubhouse).length;

export function freeBuilders(estate: Estate): number {
  return buildersAt(levelOf(estate, "clubhouse")) - estate.buildings.filter(({ work }) => work).length;
}
