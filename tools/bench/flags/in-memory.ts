import { CREATED_TOGETHER_WITHIN, FLAG_FROM, HANDOVER_WITHIN, HOLDERS } from "@/lib/fair-play/rules/balance";
import { dossierOf, SIGNAL_KINDS, type Dossier, type Holders } from "@/lib/fair-play/rules/scoring/dossier";
import { partnersOf, trailOf, type Traced, type Trail } from "@/lib/fair-play/rules/scoring/partners";
import { pairKey, scorePair, type ScoredPair } from "@/lib/fair-play/rules/scoring/score";
import type { Resident } from "./town";

function add<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** What the game asks its tables about a trail. */
function tracerOf(dossiers: ReadonlyMap<string, Dossier>, holders: Holders): (trail: Trail) => Traced {
  const slotOf = (at: number): number => Math.floor(at / HANDOVER_WITHIN);
  const departures = new Map<number, { id: string; end: number; fingerprint: string | null }[]>();
  for (const { id, visits } of dossiers.values()) {
    for (const { fingerprint, end } of visits) add(departures, slotOf(end), { id, end, fingerprint });
  }
  return ({ accountId, fingerprint, createdAt, arrivals }) => ({
    forerunners: arrivals.flatMap((start) =>
      [slotOf(start) - 1, slotOf(start)]
        .flatMap((slot) => departures.get(slot)?.filter((left) => left.fingerprint === fingerprint) ?? [])
        .filter(({ id, end }) => id !== accountId && end <= start && end >= start - HANDOVER_WITHIN)
        .sort((one, other) => other.end - one.end)
        .slice(0, HOLDERS.most)
        .map(({ id }) => id),
    ),
    contemporaries: (holders.get(fingerprint) ?? [])
      .flatMap((id) => dossiers.get(id) ?? [])
      .filter((other) => Math.abs(other.createdAt - createdAt) <= CREATED_TOGETHER_WITHIN)
      .sort((one, other) => one.createdAt - other.createdAt)
      .slice(0, HOLDERS.crowd)
      .map(({ id }) => id),
  });
}

/** Every flag in a population, by the game's own rules. The scoring is never shown a label. */
export function flagsAmong(residents: readonly Resident[]): ScoredPair[] {
  const dossiers = new Map(
    residents.map(({ id, createdAt, householdId, visits, dealings }) => [
      id,
      dossierOf({ id, createdAt, householdId, visits, dealings }),
    ]),
  );
  const holders = new Map<string, string[]>();
  for (const { id, tallies } of dossiers.values()) {
    for (const kind of SIGNAL_KINDS) for (const value of tallies[kind].byValue.keys()) add(holders, value, id);
  }
  const follow = tracerOf(dossiers, holders);
  const scored = new Set<string>();
  const flags = [];
  for (const dossier of dossiers.values()) {
    const [traced] = trailOf(dossier, holders).map(follow);
    for (const partnerId of partnersOf(dossier, holders, traced)) {
      const [partner, key] = [dossiers.get(partnerId), pairKey(dossier.id, partnerId)];
      if (!partner || scored.has(key)) continue;
      scored.add(key);
      const pair = scorePair(dossier, partner, holders);
      if (pair.score >= FLAG_FROM) flags.push(pair);
    }
  }
  return flags;
}
