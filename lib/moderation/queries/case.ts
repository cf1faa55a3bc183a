import { z } from "zod";
import { asModerator } from "@/lib/accounts";
import { householdsOf, inForce } from "@/lib/fair-play";
import { REPORT_REASONS } from "@/lib/fair-play/rules/reports";
import { defineQuery, missing, rowIdInput, type Reader } from "@/lib/platform";
import { matterOf } from "../cases/matter";
import { requireJudge } from "../cases/moderators";
import { SHOWN } from "../rules/balance";
import { storedEvidence, type Evidence, type Person } from "../rules/evidence";
import type { Outcome } from "../rules/outcomes";
import { loadPushed } from "../rulings/pushed";
import { caseView, deskRulingView } from "./views";

const BINDING: Outcome[] = ["mute", "tradeBar", "suspend", "ban"];

interface PersonNow extends Person {
  readonly isDeleted: boolean;
  readonly seenAt: number | null;
  readonly hasHousehold: boolean;
  /** What can be taken back from them. */
  readonly pushed: number;
  readonly inForce: readonly Outcome[];
}

async function peopleNow(reader: Reader, evidence: Evidence): Promise<PersonNow[]> {
  const { db, now } = reader;
  const ids = evidence.people.map(({ accountId }) => accountId);
  const rulings = { where: { ...inForce(now), outcome: { in: BINDING } }, select: { outcome: true } };
  const accounts = await db.account.findMany({
    where: { id: { in: ids } },
    select: { id: true, seenAt: true, rulings },
  });
  const [housed, pushed] = [await householdsOf(reader, ids), await loadPushed(db, evidence)];
  return evidence.people.map((person) => {
    const account = accounts.find(({ id }) => id === person.accountId);
    return {
      ...person,
      isDeleted: !account,
      seenAt: account?.seenAt.getTime() ?? null,
      hasHousehold: housed.some(({ accountId }) => accountId === person.accountId),
      pushed: account ? pushed(account.id) : 0,
      inForce: [...new Set(account?.rulings.map(({ outcome }) => outcome))],
    };
  });
}

export const caseFile = defineQuery({
  name: "moderation.case",
  summary: "A case with its evidence, its rulings and its people's other cases",
  access: asModerator,
  input: z.object({ caseId: rowIdInput }),
  async run(reader, { accountId }, { caseId }) {
    const { db, now } = reader;
    const found = await db.moderationCase.findUnique({
      where: { id: caseId },
      include: {
        claimedBy: { select: { name: true } },
        reports: true,
        rulings: { orderBy: [{ at: "asc" }, { id: "asc" }] },
      },
    });
    if (!found) throw missing("moderation.unknownCase");
    const { interest } = await requireJudge(reader, accountId, matterOf(found));
    const evidence = storedEvidence.parse(found.evidence);
    const { pairs, visits, transfers, allies, quote, texts, allianceId, rulingId } = evidence;
    const others = await db.moderationCase.findMany({
      where: { id: { not: caseId }, kind: { not: "appeal" }, accountIds: { hasSome: found.accountIds } },
      select: { id: true, kind: true, openedAt: true, closedAt: true, rulings: { orderBy: { at: "asc" } } },
      orderBy: { id: "desc" },
      take: SHOWN.earlierCases,
    });
    const appealed = rulingId ? await db.ruling.findUnique({ where: { id: rulingId } }) : null;
    const inChat =
      quote?.place === "chat" ? await db.allianceMessage.findUnique({ where: { id: quote.message.id } }) : null;
    return {
      ...caseView(found, accountId, now),
      interest,
      pairs,
      visits,
      transfers,
      allies,
      texts,
      quote: quote ?? null,
      allianceId: allianceId ?? null,
      people: await peopleNow(reader, evidence),
      isStillUp: inChat?.takenDown === false,
      reports: REPORT_REASONS.map((reason) => ({
        reason,
        count: found.reports.filter((filed) => filed.reason === reason).length,
      })).filter(({ count }) => count > 0),
      rulings: found.rulings.map(deskRulingView),
      appealed: appealed && deskRulingView(appealed),
      otherCases: others.map(({ id, kind, openedAt, closedAt, rulings }) => ({
        id,
        kind,
        openedAt: +openedAt,
        isOpen: closedAt === null,
        rulings: rulings.map(deskRulingView),
      })),
    };
  },
});
