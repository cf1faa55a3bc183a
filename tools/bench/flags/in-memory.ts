import { FLAG_FROM, HANDOVER_WITHIN } from "@/lib/fair-play/rules/balance";
import { dossierOf, SIGNAL_KINDS } from "@/lib/fair-play/rules/scoring/dossier";
import { arrivalsToTrace, partnersOf, type Arrival } from "@/lib/fair-play/rules/scoring/partners";
import { pairKey, scorePair, type ScoredPair } from "@/lib/fair-play/rules/scoring/score";
import type { Resident } from "./town";

/** What the game asks its table of visits: who had left with an arrival's fingerprint minutes before it. */
function departuresOf(residents: readonly Resident[]): (arrival: Arrival) => string[] {
  const slots = new Map<string, { id: string; end: number }[]>();
  const slotOf = (fingerprint: string | null, at: number): string =>
    `${fingerprint} ${Math.floor(at / HANDOVER_WITHIN)}`;
  for (const { id, visits } of residents) {
    for (const { fingerprint, end } of visits) {
      const slot = slotOf(fingerprint, end);
      if (!slots.get(slot)?.push({ id, end })) slots.set(slot, [{ id, end }]);
    }
  }
  return ({ fingerprint, start }) =>
    [start - HANDOVER_WITHIN, start]
      .flatMap((at) => slots.get(slotOf(fingerprint, at)) ?? [])
      .flatMap(({ id, end }) => (end <= start && end >= start - HANDOVER_WITHIN ? id : []));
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
    for (const value of SIGNAL_KINDS.flatMap((kind) => [...tallies[kind].byValue.keys()])) {
      if (!holders.get(value)?.push(id)) holders.set(value, [id]);
    }
  }
  const leftBefore = departuresOf(residents);
  const flags = new Map<string, ScoredPair>();
  for (const dossier of dossiers.values()) {
    for (const partnerId of partnersOf(dossier, holders, arrivalsToTrace(dossier).flatMap(leftBefore))) {
      const partner = dossiers.get(partnerId);
      const pair = partner && scorePair(dossier, partner, holders);
      if (pair && pair.score >= FLAG_FROM) flags.set(pairKey(dossier.id, partnerId), pair);
    }
  }
  return [...flags.values()];
}
