export function sumBy<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  return items.reduce((total, item) => total + figure(item), 0);
}

export const sum = (values: readonly number[]): number => sumBy(values, (value) => value);

/** The mean of no values is 0. */
export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** The first of the items with the highest figure. There must be at least one. */
export function maxBy<Item>(items: readonly Item[], figure: (item: Item) => number): Item {
  return items.reduce((best, next) => (figure(next) > figure(best) ? next : best));
}
