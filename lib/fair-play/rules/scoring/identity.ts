import { HOLDERS, SETTLED_AFTER_VISITS } from "../balance";
import { keepsNoCookies, type Dossier, type Holders, type SignalKind } from "./dossier";
import { reasonOf, strongest, type Reason } from "./reasons";
import { wereCreatedTogether } from "./timing";

type Pair = readonly [Dossier, Dossier];

interface Overlap {
  readonly values: ReadonlySet<string>;
  /** The accounts that share the rarest of them. */
  readonly holders: number;
  /** Both accounts' visits that showed one. */
  readonly count: number;
  /** The share of each account's visits that did, each weighed by its value's weight. */
  readonly shares: readonly number[];
}

const holdersOf = (holders: Holders, value: string): number =>
  Math.min(HOLDERS.most, Math.max(2, holders.get(value)?.length ?? 0));

const rarity = (holders: number): number => Math.min(1, (HOLDERS.few / holders) ** 2);

function overlapOf(pair: Pair, kind: SignalKind, holders: Holders, weigh = rarity): Overlap | undefined {
  const [own, theirs] = [pair[0].tallies[kind], pair[1].tallies[kind]];
  const values = [...own.byValue.keys()].filter((value) => theirs.byValue.has(value));
  if (values.length === 0) return undefined;
  const sum = (term: (value: string) => number): number => values.reduce((total, value) => total + term(value), 0);
  return {
    values: new Set(values),
    holders: Math.min(...values.map((value) => holdersOf(holders, value))),
    count: sum((value) => (own.byValue.get(value) ?? 0) + (theirs.byValue.get(value) ?? 0)),
    shares: [own, theirs].map(
      ({ byValue, total }) => sum((value) => (byValue.get(value) ?? 0) * weigh(holdersOf(holders, value))) / total,
    ),
  };
}

/** A computer that never leaves one crowded address stands in a school or a library. */
function isPublic(pair: Pair, devices: ReadonlySet<string>, holders: Holders): boolean {
  const visits = pair.flatMap(({ visits }) => visits.filter(({ device }) => device && devices.has(device)));
  const [address, ...others] = new Set(visits.map(({ address }) => address));
  return others.length === 0 && holdersOf(holders, address ?? "") > HOLDERS.crowd;
}

/**
 * An account that lives in another's browser counts in full, however many do. One that has its own and borrows the
 * family's counts for much less.
 */
function sameDevice(pair: Pair, holders: Holders): Reason[] {
  const overlap = overlapOf(pair, "device", holders, () => 1);
  if (!overlap) return [];
  const { values, shares, ...facts } = overlap;
  if (!isPublic(pair, values, holders)) return reasonOf("device", Math.max(...shares) ** 2, facts);
  const visits = Math.min(...pair.map(({ visits }) => visits.length));
  const certainty = wereCreatedTogether(...pair) ? 1 : Math.min(1, visits / SETTLED_AFTER_VISITS);
  return reasonOf("device", Math.min(...shares) * certainty, facts);
}

function same(kind: Exclude<SignalKind, "device">, pair: Pair, holders: Holders): Reason[] {
  const overlap = overlapOf(pair, kind, holders);
  return overlap ? reasonOf(kind, Math.max(...overlap.shares), { count: overlap.count, holders: overlap.holders }) : [];
}

/** A private window drops the cookie that would tell two phones of one model apart, so even a common one counts. */
function privateWindows(pair: Pair, holders: Holders): Reason[] {
  const overlap = overlapOf(pair, "fingerprint", holders, () => 1);
  return pair.flatMap((dossier, side) =>
    keepsNoCookies(dossier) ? reasonOf("noCookies", overlap?.shares[side] ?? 0, { count: dossier.visits.length }) : [],
  );
}

/** One browser has one fingerprint, and one address one network, so only the stronger of each counts. */
export function identityReasons(pair: Pair, holders: Holders): Reason[] {
  return [
    ...strongest([
      ...sameDevice(pair, holders),
      ...same("fingerprint", pair, holders),
      ...privateWindows(pair, holders),
    ]),
    ...strongest([...same("address", pair, holders), ...same("network", pair, holders)]),
  ];
}
