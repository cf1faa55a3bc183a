import { MINUTE } from "@/lib/platform/rules/time";
import { AT_LEAST, CREATED_TOGETHER_WITHIN, HANDOVER_WITHIN, IN_FULL } from "../balance";
import type { Dossier, Visit } from "./dossier";
import { reasonOf, type Reason } from "./reasons";

type Span = Pick<Visit, "start" | "end">;

/** One person who changes accounts does so on a good part of their visits. Two people seldom do, by chance. */
const TELLING_SHARE = 0.4;

export const wereCreatedTogether = (one: Dossier, other: Dossier): boolean =>
  Math.abs(one.createdAt - other.createdAt) <= CREATED_TOGETHER_WITHIN;

/** When one account arrived minutes after the other left, and how often it arrived while the other was there. */
export function meetingsOf(one: readonly Span[], other: readonly Span[]): { handovers: number[]; together: number } {
  const arrivals = [one, other].flatMap((spans, side) => spans.map(({ start, end }) => ({ start, end, side })));
  const leftAt = [-Infinity, -Infinity];
  const handovers = [];
  let together = 0;
  for (const { start, end, side } of arrivals.sort((a, b) => a.start - b.start)) {
    const wait = start - (leftAt[1 - side] ?? -Infinity);
    if (wait < 0) together++;
    else if (wait <= HANDOVER_WITHIN) handovers.push(start);
    leftAt[side] = Math.max(end, leftAt[side] ?? end);
  }
  return { handovers, together };
}

/** Friends who play in the same break also miss each other by minutes, but as often they are there together. */
function handingOver(one: Dossier, other: Dossier): Reason[] {
  const { handovers, together } = meetingsOf(one.visits, other.visits);
  const unexplained = handovers.length - together;
  if (unexplained < AT_LEAST.handovers) return [];
  const share = unexplained / Math.min(one.visits.length, other.visits.length);
  const strength = Math.min(1, unexplained / IN_FULL.handovers) * Math.min(1, share / TELLING_SHARE);
  return reasonOf("handovers", strength, { count: handovers.length });
}

/** Playing at the same time on two different machines is what two people do, so it takes points off. */
function sideBySide(one: Dossier, other: Dossier): Reason[] {
  const { handovers, together } = meetingsOf(one.visits, other.visits);
  if (together < Math.max(AT_LEAST.sideBySide, handovers.length)) return [];
  const isBeside = (own: Visit, theirs: Visit): boolean =>
    own.start < theirs.end &&
    theirs.start < own.end &&
    own.device !== theirs.device &&
    own.fingerprint !== theirs.fingerprint;
  const count = one.visits.filter((own) => other.visits.some((theirs) => isBeside(own, theirs))).length;
  return reasonOf("sideBySide", Number(count >= AT_LEAST.sideBySide), { count });
}

export function timingReasons(one: Dossier, other: Dossier): Reason[] {
  const minutes = Math.ceil(Math.abs(one.createdAt - other.createdAt) / MINUTE);
  return [
    ...handingOver(one, other),
    ...sideBySide(one, other),
    ...reasonOf("createdTogether", Number(wereCreatedTogether(one, other)), { count: Math.max(1, minutes) }),
  ];
}
