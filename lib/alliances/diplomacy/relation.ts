import { shownTime, type Reader } from "@/lib/platform";
import type { RealInstant } from "@/lib/platform/rules/time";
import {
  declaredWar,
  delayOf,
  openToAgree,
  stanceAt,
  treatyAt,
  type Break,
  type ProposalKind,
  type Stance,
} from "../rules/diplomacy";
import type { StoredTie } from "./ties";

interface StoredProposal {
  readonly fromId: string;
  readonly kind: ProposalKind;
  readonly note: string;
  readonly lapsesAt: number;
}

/** How one's own alliance stands with another. `ours` is whether one's own side did it, and times are real. */
export interface Relation {
  readonly stance: Stance;
  readonly treaty: { readonly since: RealInstant } | null;
  readonly notice: { readonly ours: boolean; readonly endsAt: RealInstant } | null;
  readonly war: { readonly ours: boolean; readonly startsAt: RealInstant; readonly endsAt: RealInstant } | null;
  readonly proposal: {
    readonly ours: boolean;
    readonly kind: ProposalKind;
    readonly note: string;
    readonly lapsesAt: RealInstant;
  } | null;
  readonly openToAgree: readonly ProposalKind[];
  /** A break would take effect `notice` milliseconds after it is made, and not before `notBefore`. */
  readonly delays: Record<Break, { readonly notice: number; readonly notBefore: RealInstant }>;
}

export function toRelation(
  reader: Reader,
  ourId: string,
  ties: readonly StoredTie[],
  proposal?: StoredProposal | null,
): Relation {
  const { worldNow } = reader;
  const [treaty, war] = [treatyAt(ties, worldNow), declaredWar(ties, worldNow)];
  const real = (at: number): RealInstant => shownTime(reader, at);
  const delay = (to: Break): Relation["delays"][Break] => {
    const { notice, notBefore } = delayOf(ties, to, worldNow);
    return { notice: real(worldNow + notice) - real(worldNow), notBefore: real(notBefore) };
  };
  return {
    stance: stanceAt(ties, worldNow),
    treaty: treaty ? { since: real(treaty.startsAt) } : null,
    notice: treaty?.endsAt ? { ours: treaty.noticeBy === ourId, endsAt: real(treaty.endsAt) } : null,
    war: war?.endsAt ? { ours: war.noticeBy === ourId, startsAt: real(war.startsAt), endsAt: real(war.endsAt) } : null,
    proposal:
      proposal && proposal.lapsesAt > worldNow
        ? {
            ours: proposal.fromId === ourId,
            kind: proposal.kind,
            note: proposal.note,
            lapsesAt: real(proposal.lapsesAt),
          }
        : null,
    openToAgree: openToAgree(ties, worldNow),
    delays: { neutral: delay("neutral"), enemy: delay("enemy") },
  };
}
