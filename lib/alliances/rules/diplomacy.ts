import { after, worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { NOTICE } from "./balance";

export const TREATIES = ["ally", "pact"] as const;
export type Treaty = (typeof TREATIES)[number];

export const STANCES = [...TREATIES, "neutral", "enemy"] as const;
export type Stance = (typeof STANCES)[number];

/** What takes both sides. */
export const PROPOSALS = [...TREATIES, "peace"] as const;
export type ProposalKind = (typeof PROPOSALS)[number];

/** Where one side can go alone. */
export type Break = "neutral" | "enemy";

/** A treaty or a war between two alliances. Those of one pair never overlap. */
export interface Tie {
  readonly kind: Treaty | "enemy";
  readonly startsAt: WorldInstant;
  readonly endsAt: WorldInstant | null;
  readonly noticeAt: WorldInstant | null;
}

export function holds({ startsAt, endsAt }: Tie, at: WorldInstant): boolean {
  return startsAt <= at && (endsAt === null || at < endsAt);
}

export function tieAt<Held extends Tie>(ties: readonly Held[], at: WorldInstant): Held | undefined {
  return ties.find((tie) => holds(tie, at));
}

export function stanceAt(ties: readonly Tie[], at: WorldInstant): Stance {
  return tieAt(ties, at)?.kind ?? "neutral";
}

export function treatyAt<Held extends Tie>(
  ties: readonly Held[],
  at: WorldInstant,
): (Held & { kind: Treaty }) | undefined {
  return ties.find((tie): tie is Held & { kind: Treaty } => tie.kind !== "enemy" && holds(tie, at));
}

/** The war that is being fought, or that is declared and waits for a notice to run out. */
export function declaredWar<Held extends Tie>(ties: readonly Held[], at: WorldInstant): Held | undefined {
  return ties.find(({ kind, endsAt }) => kind === "enemy" && (endsAt === null || at < endsAt));
}

/** How long a break would take: a notice that starts when it is given, and what earlier notices still hold it to. */
export function delayOf(
  ties: readonly Tie[],
  to: Break,
  now: WorldInstant,
): { notice: number; notBefore: WorldInstant } {
  const treaty = treatyAt(ties, now);
  // Going by way of neutrality or a pact is no quicker than breaking with an ally outright.
  const owedToAllies = ties.map(({ kind, noticeAt }) =>
    kind === "ally" && noticeAt !== null ? noticeAt + NOTICE.ally[to] : now,
  );
  return {
    notice: treaty && treaty.endsAt === null ? NOTICE[treaty.kind][to] : 0,
    notBefore: worldInstant(Math.max(treaty?.endsAt ?? now, ...owedToAllies)),
  };
}

/** When a break made now takes effect. */
export function breakAt(ties: readonly Tie[], to: Break, now: WorldInstant): WorldInstant {
  const { notice, notBefore } = delayOf(ties, to, now);
  return worldInstant(Math.max(after(now, notice), notBefore));
}

/** What two sides could agree on: a treaty they lack or that is under notice, and peace if war is declared. */
export function openToAgree(ties: readonly Tie[], now: WorldInstant): ProposalKind[] {
  const treaty = treatyAt(ties, now);
  return PROPOSALS.filter((kind) =>
    kind === "peace" ? declaredWar(ties, now) !== undefined : treaty?.kind !== kind || treaty.endsAt !== null,
  );
}
