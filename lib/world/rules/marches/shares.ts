import { sum, sumBy } from "@/lib/platform/rules/numbers";
import { RESOURCES, type Stock } from "@/lib/platform/rules/resources";

/** Splits a whole amount by weight into whole shares that add up to it. The largest remainders get the odd ones. */
export function apportion(amount: number, weights: readonly number[]): number[] {
  const whole = sum(weights);
  if (whole === 0) return weights.map(() => 0);
  const exact = weights.map((weight) => (amount * weight) / whole);
  const odd = amount - sumBy(exact, Math.floor);
  const favoured = exact
    .map((share, index) => ({ index, remainder: share % 1 }))
    .sort((one, other) => other.remainder - one.remainder)
    .slice(0, odd);
  return exact.map((share, index) => Math.floor(share) + Number(favoured.some((one) => one.index === index)));
}

/** Shares loot by what each can carry, so that nobody is given more than that. */
export function shareLoot(loot: Stock, carries: readonly number[]): Stock[] {
  let room = carries;
  const columns = RESOURCES.map((resource) => {
    const shares = apportion(loot[resource], room);
    room = room.map((left, index) => Math.max(0, left - (shares[index] ?? 0)));
    return [resource, shares] as const;
  });
  return carries.map(
    (_, index) => Object.fromEntries(columns.map(([resource, shares]) => [resource, shares[index] ?? 0])) as Stock,
  );
}
