import { sumBy } from "@/lib/platform/rules/numbers";
import { RESOURCES, type GOODS, type Resource, type Stock } from "@/lib/platform/rules/resources";

export type Good = (typeof GOODS)[number];

export function stockFrom(amountOf: (resource: Resource, index: number) => number): Stock {
  // Spelt out, in the order of RESOURCES, since showing one ground makes a hundred of these.
  return {
    gold: amountOf("gold", 0),
    turkey: amountOf("turkey", 1),
    coffee: amountOf("coffee", 2),
    corn: amountOf("corn", 3),
  };
}

export const NO_STOCK = stockFrom(() => 0);

export const plus = (one: Stock, other: Stock): Stock => stockFrom((resource) => one[resource] + other[resource]);
export const minus = (one: Stock, other: Stock): Stock => stockFrom((resource) => one[resource] - other[resource]);
/** What `one` has more of than `other`. */
export const excess = (one: Stock, other: Stock): Stock =>
  stockFrom((resource) => Math.max(0, one[resource] - other[resource]));
export const sumOf = (stocks: readonly Stock[]): Stock => stocks.reduce(plus, NO_STOCK);
/** Gold and goods, counted one for one. */
export const totalOf = (stock: Stock): number => sumBy(RESOURCES, (resource) => stock[resource]);
export const isEmpty = (stock: Stock): boolean => RESOURCES.every((resource) => stock[resource] === 0);

/** As much of `offered` as there is room for. A store may be over its capacity after a refund or a prize. */
export function whatFits(offered: Stock, held: Stock, capacity: number): Stock {
  return stockFrom((resource) => Math.min(offered[resource], Math.max(0, capacity - held[resource])));
}
