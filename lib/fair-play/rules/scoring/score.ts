import { clamp, sumBy } from "@/lib/platform/rules/numbers";
import { NEW_EVIDENCE, TOP_SCORE } from "../balance";
import { benefitReasons, oneWayOccasions } from "./benefit";
import { defenceReasons } from "./defence";
import type { Dossier, Holders } from "./dossier";
import { identityReasons } from "./identity";
import type { Reason } from "./reasons";
import { timingReasons } from "./timing";

export interface ScoredPair {
  /** The lower of the two ids. */
  readonly firstId: string;
  readonly secondId: string;
  readonly score: number;
  /** Strongest first. */
  readonly reasons: readonly Reason[];
}

export const pairKey = (oneId: string, otherId: string): string =>
  oneId < otherId ? `${oneId} ${otherId}` : `${otherId} ${oneId}`;

function onePersonReasons(first: Dossier, second: Dossier, holders: Holders): Reason[] {
  const identity = identityReasons([first, second], holders);
  return [...identity, ...timingReasons(first, second), ...defenceReasons(first, second, identity)];
}

/** People who share a home share a browser, an address and their evenings, so only benefit counts between them. */
export function scorePair(one: Dossier, other: Dossier, holders: Holders): ScoredPair {
  const [first, second] = one.id < other.id ? [one, other] : [other, one];
  const shareAHome = first.householdId !== null && first.householdId === second.householdId;
  const reasons = [
    ...(shareAHome ? [] : onePersonReasons(first, second, holders)),
    ...benefitReasons(first, second),
  ].sort((a, b) => b.points - a.points);
  const total = sumBy(reasons, ({ points }) => points);
  return { firstId: first.id, secondId: second.id, score: clamp(total, 0, TOP_SCORE), reasons };
}

/** Whether a pair now shows enough that the moderator who ruled on it had not seen. `first` is its first account. */
export function isNewEvidence(
  pair: ScoredPair,
  first: Dossier,
  ruled: { readonly reasons: readonly Reason[]; readonly at: number },
): boolean {
  const before = (kind: Reason["kind"]): number => ruled.reasons.find((reason) => reason.kind === kind)?.points ?? 0;
  const gained = sumBy(pair.reasons, ({ kind, points }) => Math.max(0, points - before(kind)));
  return (
    gained >= NEW_EVIDENCE.points || Math.abs(oneWayOccasions(first, pair.secondId, ruled.at)) >= NEW_EVIDENCE.occasions
  );
}
