import type { Reader } from "@/lib/platform";
import type { Dossier } from "../rules/scoring/dossier";
import { valuesToCount } from "../rules/scoring/identity";
import { pairKey, scorePair, type ScoredPair } from "../rules/scoring/score";
import { loadDossiers } from "./dossiers";
import { loadHolders } from "./holders";
import type { Inquiry } from "./inquiry";

interface Scores {
  readonly pairs: readonly ScoredPair[];
  /** Of everyone in them. */
  readonly dossiers: ReadonlyMap<string, Dossier>;
}

/** Scores the pairs that an inquiry found and the `known` ones, each once. */
export async function scorePairs(
  reader: Reader,
  inquiry: Inquiry,
  known: readonly { firstId: string; secondId: string }[],
): Promise<Scores> {
  const all = [...inquiry.pairs, ...known.map(({ firstId, secondId }) => [firstId, secondId] as const)];
  const wanted = [...new Map(all.map((ids) => [pairKey(...ids), ids])).values()];
  const unread = [...new Set(wanted.flat())].filter((id) => !inquiry.dossiers.has(id));
  const dossiers = new Map([...inquiry.dossiers, ...(await loadDossiers(reader, unread))]);
  const pairs = wanted.flatMap((ids) => {
    const [one, other] = ids.map((id) => dossiers.get(id));
    return one && other ? [[one, other] as const] : [];
  });
  const uncounted = pairs.flatMap(valuesToCount).filter((value) => !inquiry.holders.has(value));
  const holders = new Map([...inquiry.holders, ...(await loadHolders(reader, uncounted))]);
  return { pairs: pairs.map(([one, other]) => scorePair(one, other, holders)), dossiers };
}
