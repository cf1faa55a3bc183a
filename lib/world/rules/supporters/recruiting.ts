import { clamp } from "@/lib/platform/rules/numbers";
import { RESOURCES, type Stock } from "@/lib/platform/rules/resources";
import {
  MAX_AN_ORDER,
  RECRUITS_JOIN_EVERY,
  SHARE_OF_EACH_GOOD,
  SUPPORTERS,
  TIME_A_UNIT_OF_COST,
  TIME_LEFT_A_LEVEL,
} from "./balance";
import type { SupporterKind } from "./troops";

export function priceOf(kind: SupporterKind, count = 1, cost: number = SUPPORTERS[kind].cost): Stock {
  const good = Math.round(cost * SHARE_OF_EACH_GOOD);
  return { gold: (cost - 3 * good) * count, turkey: good * count, coffee: good * count, corn: good * count };
}

/** The world time that one supporter takes. */
export function recruitingTime(kind: SupporterKind, fanzone: number): number {
  return Math.round(SUPPORTERS[kind].cost * TIME_A_UNIT_OF_COST * TIME_LEFT_A_LEVEL ** (fanzone - 1));
}

export function mostAffordable(kind: SupporterKind, stock: Stock): number {
  const price = priceOf(kind);
  return Math.min(MAX_AN_ORDER, ...RESOURCES.map((resource) => Math.floor(stock[resource] / price[resource])));
}

/** How many of an order join next. */
export function nextGroup({ left, each }: { readonly left: number; readonly each: number }): number {
  return clamp(Math.floor(RECRUITS_JOIN_EVERY / each), 1, left);
}
