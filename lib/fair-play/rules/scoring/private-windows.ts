import { IN_FULL, NO_COOKIES_ON_ANY_PHONE, ROAMING } from "../balance";
import { oneWayOccasions } from "./benefit";
import { isPrivate, type Dossier, type Holders } from "./dossier";
import { overlapOf, type Pair } from "./overlap";
import { rampOf, reasonOf, type Reason } from "./reasons";

/** A private window drops the cookie that would tell two phones of one model apart, so even a common one counts. */
export function privateWindows(pair: Pair, holders: Holders): Reason[] {
  const overlap = overlapOf(pair, "fingerprint", holders, () => 1);
  if (!overlap) return [];
  const weight = NO_COOKIES_ON_ANY_PHONE + ((1 - NO_COOKIES_ON_ANY_PHONE) * 2) / overlap.holders;
  return pair.flatMap((dossier, side) => {
    const facts = { count: dossier.visits.length, holders: overlap.holders };
    return isPrivate(dossier, holders) ? reasonOf("noCookies", weight * (overlap.shares[side] ?? 0), facts) : [];
  });
}

/** Of two in private windows, the one that stays put more decides. */
function roaming(hidden: readonly Dossier[]): Reason[] {
  const addresses = hidden.map(({ tallies }) => tallies.address);
  const count = Math.min(...addresses.map(({ byValue }) => byValue.size));
  const share = Math.min(...addresses.map(({ byValue, total }) => byValue.size / Math.max(1, total)));
  return reasonOf("roaming", rampOf(count, ROAMING.addresses) * rampOf(share, ROAMING.share), { count });
}

/** Of all the clubs in the world, it gives to one with its own fingerprint. */
function givesToTwin(giver: Dossier, takerId: string): Reason[] {
  const count = oneWayOccasions(giver, takerId, -Infinity);
  return reasonOf("givesToTwin", count / IN_FULL.givesToTwin, { count, fromId: giver.id });
}

/** Some honest people clear their cookies. These tell them from someone who is hiding a second account. */
export function signsOfHiding(pair: Pair, holders: Holders): Reason[] {
  const hidden = pair.filter((dossier) => isPrivate(dossier, holders));
  const twinOf = (dossier: Dossier): string => pair[dossier === pair[0] ? 1 : 0].id;
  return [
    ...reasonOf("bothPrivate", Number(hidden.length === 2), { count: hidden.length }),
    ...roaming(hidden),
    ...hidden.flatMap((dossier) => givesToTwin(dossier, twinOf(dossier))),
  ];
}
