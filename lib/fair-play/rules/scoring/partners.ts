import { AT_LEAST, HOLDERS, USUAL_SHARE, VISIT } from "../balance";
import { keepsNoCookies, type Dossier, type Holders } from "./dossier";

export interface Arrival {
  readonly accountId: string;
  readonly fingerprint: string;
  readonly start: number;
}

/** An account in private windows on a common phone shares nothing rare, so it is traced by who had just left. */
export function arrivalsToTrace(dossier: Dossier): Arrival[] {
  const latest = keepsNoCookies(dossier) ? dossier.visits.slice(-VISIT.traced) : [];
  return latest.flatMap(({ fingerprint, start }) => (fingerprint ? { accountId: dossier.id, fingerprint, start } : []));
}

/**
 * The accounts that this one could be flagged with. Each value leads to a few at most, so the work grows with the
 * number of accounts and not with its square. The users of a crowded browser are all paired with its first few.
 * `forerunners` names, for each traced arrival, the accounts that had left with its fingerprint minutes before.
 */
export function partnersOf(dossier: Dossier, holders: Holders, forerunners: readonly string[]): Set<string> {
  const { id, tallies, dealings } = dossier;
  const partners = new Set(dealings.flatMap(({ fromId, toId }) => [fromId, toId]));
  const add = (accountIds: readonly string[]): void => accountIds.forEach((accountId) => partners.add(accountId));
  for (const device of tallies.device.byValue.keys()) add(holders.get(device)?.slice(0, HOLDERS.crowd) ?? []);
  for (const { byValue, total } of [tallies.fingerprint, tallies.address]) {
    for (const [value, visits] of byValue) {
      const sharers = visits >= USUAL_SHARE * total ? (holders.get(value) ?? []) : [];
      if (sharers.length <= HOLDERS.crowd) add(sharers);
    }
  }
  add(forerunners.toSorted().filter((other, index, all) => all[index + AT_LEAST.handovers - 1] === other));
  partners.delete(id);
  return partners;
}
