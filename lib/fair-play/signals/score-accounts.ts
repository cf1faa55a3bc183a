import type { Reader } from "@/lib/platform";
import type { Dossier } from "../rules/scoring/dossier";
import { partnersOf } from "../rules/scoring/partners";
import { pairKey, scorePair, type ScoredPair } from "../rules/scoring/score";
import { loadDossiers, loadForerunners, loadHolders } from "./dossiers";

interface Scores {
  readonly pairs: readonly ScoredPair[];
  /** Of everyone in them. */
  readonly dossiers: ReadonlyMap<string, Dossier>;
}

/** Scores each account against all that it shares something with, and again in the `known` pairs that it is in. */
export async function scoreAccounts(
  reader: Reader,
  accountIds: readonly string[],
  known: readonly { firstId: string; secondId: string }[],
): Promise<Scores> {
  const own = await loadDossiers(reader, accountIds);
  const holders = await loadHolders(reader, [...own.values()]);
  const forerunners = await loadForerunners(reader, [...own.values()]);
  const wanted = new Map(known.map(({ firstId, secondId }) => [pairKey(firstId, secondId), [firstId, secondId]]));
  for (const [id, dossier] of own) {
    for (const partnerId of partnersOf(dossier, holders, forerunners.get(id) ?? [])) {
      wanted.set(pairKey(id, partnerId), [id, partnerId]);
    }
  }
  const others = [...new Set([...wanted.values()].flat())].filter((id) => !own.has(id));
  const dossiers = new Map([...own, ...(await loadDossiers(reader, others))]);
  const pairs = [...wanted.values()].flatMap((ids) => {
    const [one, other] = ids.map((id) => dossiers.get(id));
    return one && other ? scorePair(one, other, holders) : [];
  });
  return { pairs, dossiers };
}
