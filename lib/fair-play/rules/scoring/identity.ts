import { HOLDERS, SETTLED_AFTER_VISITS } from "../balance";
import { keepsNoCookies, SIGNAL_KINDS, type Holders, type SignalKind } from "./dossier";
import { holdersOf, overlapOf, sharedOf, type Pair } from "./overlap";
import { privateWindows, signsOfHiding } from "./private-windows";
import { reasonOf, strongest, type Reason } from "./reasons";
import { wereCreatedTogether } from "./timing";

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
  if (!isPublic(pair, values, holders)) return reasonOf("device", Math.max(...shares) ** 3, facts);
  const visits = Math.min(...pair.map(({ visits }) => visits.length));
  const certainty = wereCreatedTogether(...pair) ? 1 : Math.min(1, visits / SETTLED_AFTER_VISITS);
  return reasonOf("device", Math.min(...shares) * certainty, facts);
}

function same(kind: Exclude<SignalKind, "device">, pair: Pair, holders: Holders): Reason[] {
  const overlap = overlapOf(pair, kind, holders);
  return overlap ? reasonOf(kind, Math.max(...overlap.shares), { count: overlap.count, holders: overlap.holders }) : [];
}

/** One browser has one fingerprint, and one address one network, so only the stronger of each counts. */
export function identityReasons(pair: Pair, holders: Holders): Reason[] {
  const browser = strongest([
    ...sameDevice(pair, holders),
    ...privateWindows(pair, holders),
    ...same("fingerprint", pair, holders),
  ]);
  return [
    ...browser,
    ...(browser[0]?.kind === "noCookies" ? signsOfHiding(pair, holders) : []),
    ...strongest([...same("address", pair, holders), ...same("network", pair, holders)]),
  ];
}

/** The values whose holders `identityReasons` needs. */
export const valuesToCount = (pair: Pair): string[] => [
  ...SIGNAL_KINDS.flatMap((kind) => sharedOf(pair, kind)),
  ...pair.filter(keepsNoCookies).flatMap(({ tallies }) => [...tallies.device.byValue.keys()]),
];
