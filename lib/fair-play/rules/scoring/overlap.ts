import { clamp, sumBy } from "@/lib/platform/rules/numbers";
import { HOLDERS } from "../balance";
import type { Dossier, Holders, SignalKind } from "./dossier";

export type Pair = readonly [Dossier, Dossier];

interface Overlap {
  readonly values: ReadonlySet<string>;
  /** The accounts that share the rarest of them. */
  readonly holders: number;
  /** Both accounts' visits that showed one. */
  readonly count: number;
  /** The share of each account's visits that did, each weighed by its value's weight. */
  readonly shares: readonly number[];
}

export const holdersOf = (holders: Holders, value: string): number =>
  clamp(holders.get(value)?.length ?? 0, 2, HOLDERS.most);

const rarity = (holders: number): number => Math.min(1, (HOLDERS.few / holders) ** 2);

export const sharedOf = ([one, other]: Pair, kind: SignalKind): string[] =>
  [...one.tallies[kind].byValue.keys()].filter((value) => other.tallies[kind].byValue.has(value));

export function overlapOf(pair: Pair, kind: SignalKind, holders: Holders, weigh = rarity): Overlap | undefined {
  const [own, theirs] = [pair[0].tallies[kind], pair[1].tallies[kind]];
  const values = sharedOf(pair, kind);
  if (values.length === 0) return undefined;
  return {
    values: new Set(values),
    holders: Math.min(...values.map((value) => holdersOf(holders, value))),
    count: sumBy(values, (value) => (own.byValue.get(value) ?? 0) + (theirs.byValue.get(value) ?? 0)),
    shares: [own, theirs].map(
      ({ byValue, total }) =>
        sumBy(values, (value) => (byValue.get(value) ?? 0) * weigh(holdersOf(holders, value))) / total,
    ),
  };
}
