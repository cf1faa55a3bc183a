import { RESOURCES, type Resource, type Stock } from "@/lib/platform/rules/resources";
import { after, type WorldInstant } from "@/lib/platform/rules/time";
import {
  CLUBHOUSE_NEEDED,
  FIRST_BUILD_TIME,
  FIRST_COST,
  GOODS_FROM_LEVEL,
  GROWTH,
  MAX_LEVEL,
  SHARE_OF_EACH_GOOD,
  TEAM_BUILDINGS,
} from "./balance";
import type { BuildingKind } from "./buildings";
import { atLevel, capacityOf, freeBuilders, levelOf, storageAt, type Estate } from "./estate";

const toTens = (amount: number): number => Math.round(amount / 10) * 10;

/** What it costs to raise a building to `level`. */
export function costOf(kind: BuildingKind, level: number): Stock {
  const total = toTens(atLevel(FIRST_COST[kind], GROWTH.cost, level));
  const each = level >= GOODS_FROM_LEVEL ? toTens(total * SHARE_OF_EACH_GOOD) : 0;
  return { gold: total - 3 * each, turkey: each, coffee: each, corn: each };
}

export const buildTimeOf = (level: number): number => atLevel(FIRST_BUILD_TIME, GROWTH.time, level);

/** When the builder who is raising a building from `level` was paid. */
export const startOfWork = (level: number, endsAt: WorldInstant): WorldInstant =>
  after(endsAt, -buildTimeOf(level + 1));

export type Shortage = { readonly reason: "short"; readonly resource: Resource; readonly missing: number };

export function shortage(cost: Stock, stock: Stock): Shortage | undefined {
  const resource = RESOURCES.find((candidate) => stock[candidate] < cost[candidate]);
  return resource && { reason: "short", resource, missing: cost[resource] - stock[resource] };
}

export type WorkProblem =
  | { readonly reason: "underWay" | "topLevel" | "noBuilder" | "noTeam" }
  | { readonly reason: "needsClubhouse" | "needsWarehouse"; readonly level: number }
  | Shortage;

function warehouseThatHolds(amount: number, level = 1): number {
  return storageAt(level) >= amount ? level : warehouseThatHolds(amount, level + 1);
}

export const canStandOn = ({ isSatellite }: Estate, kind: BuildingKind): boolean =>
  !isSatellite || !TEAM_BUILDINGS.includes(kind);

/** Why a building can't be begun, or raised a level, now. An upgrade is on offer only once the store could pay it. */
export function workProblem(estate: Estate, stock: Stock, kind: BuildingKind): WorkProblem | undefined {
  const level = levelOf(estate, kind) + 1;
  if (!canStandOn(estate, kind)) return { reason: "noTeam" };
  if (estate.buildings.some((building) => building.kind === kind && building.work)) return { reason: "underWay" };
  if (level > MAX_LEVEL) return { reason: "topLevel" };
  const clubhouse = kind === "clubhouse" ? 0 : Math.max(level, CLUBHOUSE_NEEDED[kind] ?? 0);
  if (levelOf(estate, "clubhouse") < clubhouse) return { reason: "needsClubhouse", level: clubhouse };
  const cost = costOf(kind, level);
  const largest = Math.max(...Object.values(cost));
  if (largest > capacityOf(estate)) return { reason: "needsWarehouse", level: warehouseThatHolds(largest) };
  return shortage(cost, stock) ?? (freeBuilders(estate) > 0 ? undefined : { reason: "noBuilder" });
}
