import type { ModerationCase, ModerationLog, Ruling } from "@/lib/platform/generated/client";
import { claimantOf } from "../cases/claims";
import { storedDetails, type Details } from "../rules/details";
import type { Interest } from "../rules/interest";
import type { LogStep, Outcome } from "../rules/outcomes";

const time = (date: Date | null): number | null => date?.getTime() ?? null;

interface RulingView
  extends Pick<Ruling, "id" | "reason" | "owed" | "appeal" | "verdict" | "answer">, Omit<Details, "version" | "taken"> {
  readonly outcome: Outcome;
  readonly at: number;
  readonly until: number | null;
  readonly undoneAt: number | null;
}

/** A ruling as the person sees it, which is without its moderator. */
export function rulingView(ruling: Ruling): RulingView {
  const { id, outcome, reason, owed, appeal, verdict, answer } = ruling;
  const { amount, renamed, takenDown } = storedDetails.parse(ruling.details);
  const times = { at: +ruling.at, until: time(ruling.until), undoneAt: time(ruling.undoneAt) };
  return { id, outcome, reason, owed, appeal, verdict, answer, amount, renamed, takenDown, ...times };
}

type DeskFields = Pick<Ruling, "caseId" | "subjectName" | "moderatorName">;

export function deskRulingView(ruling: Ruling): RulingView & DeskFields {
  const { caseId, subjectName, moderatorName } = ruling;
  return { ...rulingView(ruling), caseId, subjectName, moderatorName };
}

interface LogView extends Pick<
  ModerationLog,
  "id" | "caseId" | "outcome" | "subjectName" | "moderatorName" | "reason"
> {
  readonly step: LogStep;
  readonly interest: Interest;
  readonly at: number;
  readonly until: number | null;
}

export function logView({ id, caseId, outcome, subjectName, moderatorName, reason, ...entry }: ModerationLog): LogView {
  const [step, interest] = [entry.step as LogStep, entry.interest as Interest];
  return {
    id,
    caseId,
    outcome,
    subjectName,
    moderatorName,
    reason,
    step,
    interest,
    at: +entry.at,
    until: time(entry.until),
  };
}

type CaseRow = Omit<ModerationCase, "evidence"> & { claimedBy: { name: string } | null };

interface CaseView extends Pick<ModerationCase, "id" | "kind" | "urgency"> {
  readonly openedAt: number;
  readonly closedAt: number | null;
  readonly claim: { readonly name: string; readonly isOwn: boolean; readonly until: number } | null;
}

export function caseView(found: CaseRow, viewerId: string, now: number): CaseView {
  const { id, kind, urgency, claimedBy } = found;
  const holderId = claimantOf(found, now);
  const claim =
    claimedBy && holderId
      ? { name: claimedBy.name, isOwn: holderId === viewerId, until: Number(found.claimedUntil) }
      : null;
  return { id, kind, urgency, claim, openedAt: +found.openedAt, closedAt: time(found.closedAt) };
}
