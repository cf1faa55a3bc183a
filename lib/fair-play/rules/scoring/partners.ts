import { AT_LEAST, HOLDERS, USUAL_SHARE, VISIT } from "../balance";
import { isPrivate, type Dossier, type Holders } from "./dossier";

/** An account in private windows on a common phone shares nothing rare, so it is traced by when it comes. */
export interface Trail {
  readonly accountId: string;
  readonly fingerprint: string;
  readonly createdAt: number;
  readonly arrivals: readonly number[];
}

/** What a trail leads to, among the accounts with its fingerprint. */
export interface Traced {
  /** For each arrival, those that had left minutes before. */
  readonly forerunners: readonly string[];
  /** Those that were created at about the same time. */
  readonly contemporaries: readonly string[];
}

function usual({ byValue, total }: Dossier["tallies"]["address"]): string[] {
  return [...byValue].flatMap(([value, visits]) => (visits >= USUAL_SHARE * total ? value : []));
}

/** The values whose holders `trailOf` and `partnersOf` need. */
export const leadsOf = ({ tallies }: Dossier): string[] => [
  ...tallies.device.byValue.keys(),
  ...usual(tallies.fingerprint),
  ...usual(tallies.address),
];

export function trailOf(dossier: Dossier, holders: Holders): Trail[] {
  const { id: accountId, createdAt, visits, tallies } = dossier;
  const isCommon = (value: string): boolean => (holders.get(value)?.length ?? 0) >= HOLDERS.most;
  const fingerprint = isPrivate(dossier, holders) ? usual(tallies.fingerprint).find(isCommon) : undefined;
  if (!fingerprint) return [];
  return [{ accountId, fingerprint, createdAt, arrivals: visits.slice(-VISIT.traced).map(({ start }) => start) }];
}

/** Those that are named at least so many times, the most often first. */
function repeated(ids: readonly string[], times: number): string[] {
  const counts = new Map<string, number>();
  for (const id of ids.toSorted()) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count >= times)
    .sort((one, other) => other[1] - one[1])
    .map(([id]) => id);
}

/**
 * The accounts that this one could be flagged with. Each value leads to a few at most, so the work grows with the
 * number of accounts and not with its square. The users of a crowded browser are all paired with its first few.
 */
export function partnersOf(dossier: Dossier, holders: Holders, traced?: Traced): Set<string> {
  const { id, tallies, dealings } = dossier;
  const holdersOf = (value: string): readonly string[] => holders.get(value) ?? [];
  const sharers = (values: readonly string[], most: number): string[] =>
    values.map(holdersOf).flatMap((ids) => (ids.length <= most ? ids : []));
  const dealtWith = dealings.map(({ fromId, toId }) => (fromId === id ? toId : fromId));
  const isHidden = isPrivate(dossier, holders);
  const partners = new Set([
    ...[...tallies.device.byValue.keys()].flatMap((device) => holdersOf(device).slice(0, HOLDERS.crowd)),
    ...sharers(usual(tallies.fingerprint), isHidden ? HOLDERS.most - 1 : HOLDERS.crowd),
    ...sharers(usual(tallies.address), HOLDERS.crowd),
    // Everyone deals with a stranger once, and with nothing else in common that is no flag.
    ...repeated(dealtWith, isHidden ? 1 : AT_LEAST.dealings),
    ...repeated(traced?.forerunners ?? [], AT_LEAST.handovers).slice(0, HOLDERS.crowd),
    ...(traced?.contemporaries ?? []),
  ]);
  partners.delete(id);
  return partners;
}
