import type { Reader } from "@/lib/platform";
import type { Dossier, Holders } from "../rules/scoring/dossier";
import { leadsOf, partnersOf, trailOf } from "../rules/scoring/partners";
import { loadDossiers } from "./dossiers";
import { loadHolders } from "./holders";
import { followTrails } from "./trails";

export interface Inquiry {
  /** Of the accounts that it is into. */
  readonly dossiers: ReadonlyMap<string, Dossier>;
  /** Each of them with each account that it could be flagged with. */
  readonly pairs: readonly (readonly [string, string])[];
  /** Of the values that led there. */
  readonly holders: Holders;
}

/** Given the partners that have just come up, and how many accounts the inquiry is into, says which of them join it. */
type Widen = (partnerIds: readonly string[], size: number) => Promise<readonly string[]>;

/** Finds whom these accounts share something with. An account is read only once it has joined. */
export async function inquireInto(reader: Reader, accountIds: readonly string[], widen?: Widen): Promise<Inquiry> {
  const [dossiers, holders] = [new Map<string, Dossier>(), new Map<string, readonly string[]>()];
  const pairs: [string, string][] = [];
  const met = new Set(accountIds);
  for (let joining = accountIds; joining.length > 0;) {
    const joined = [...(await loadDossiers(reader, joining)).values()];
    for (const [value, ids] of await loadHolders(reader, joined.flatMap(leadsOf))) holders.set(value, ids);
    const traced = await followTrails(
      reader,
      joined.flatMap((dossier) => trailOf(dossier, holders)),
    );
    const newcomers = [];
    for (const dossier of joined) {
      dossiers.set(dossier.id, dossier);
      for (const partnerId of partnersOf(dossier, holders, traced.get(dossier.id))) {
        pairs.push([dossier.id, partnerId]);
        if (!met.has(partnerId)) newcomers.push(partnerId);
        met.add(partnerId);
      }
    }
    joining = (await widen?.(newcomers, dossiers.size)) ?? [];
  }
  return { dossiers, pairs, holders };
}
