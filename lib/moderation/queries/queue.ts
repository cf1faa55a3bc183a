import { z } from "zod";
import { asModerator } from "@/lib/accounts";
import { amountInput, defineQuery } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { matterOf } from "../cases/matter";
import { loadJudge } from "../cases/moderators";
import { SHOWN } from "../rules/balance";
import { storedHeadline } from "../rules/evidence";
import { caseView } from "./views";

const KINDS = { flags: ["flag"], reports: ["message", "name", "description"], appeals: ["appeal"] } as const;

export const queue = defineQuery({
  name: "moderation.queue",
  summary:
    "A page of the open cases, most urgent first, or of the closed ones, latest first. `next` is the next `skip`",
  access: asModerator,
  input: z.object({
    show: z.enum(["open", "flags", "reports", "appeals", "closed"]).default("open"),
    skip: amountInput({ min: 0, max: 1_000_000 }).default(0),
  }),
  async run(reader, { accountId }, { show, skip }) {
    const { db, now } = reader;
    const judgeOf = await loadJudge(reader, accountId);
    const rows = await db.moderationCase.findMany({
      where:
        show === "closed"
          ? { closedAt: { not: null } }
          : { closedAt: null, ...(show !== "open" && { kind: { in: [...KINDS[show]] } }) },
      orderBy: show === "closed" ? [{ closedAt: "desc" }, { id: "desc" }] : [{ urgency: "desc" }, { id: "asc" }],
      omit: { evidence: true },
      include: {
        claimedBy: { select: { name: true } },
        rulings: { where: { undoneAt: null }, select: { outcome: true } },
        // Prisma would count every case's reports to give `_count`.
        reports: { select: { caseId: true } },
      },
      skip,
      take: SHOWN.cases + 1,
    });
    const page = rows.slice(0, SHOWN.cases);
    const open = await db.moderationCase.groupBy({ by: "kind", where: { closedAt: null }, _count: true });
    const count = (kinds: readonly string[]): number =>
      sumBy(open, ({ kind, _count }) => (kinds.includes(kind) ? _count : 0));
    const cases = page
      .filter((found) => judgeOf(matterOf(found)).mayAct)
      .map((found) => {
        const { appealed, people, size, score, reasons, isOneAlliance, excerpt } = storedHeadline.parse(found.headline);
        return {
          ...caseView(found, accountId, now),
          people,
          size,
          score,
          reasons,
          isOneAlliance,
          excerpt,
          appealed: appealed?.outcome ?? null,
          reports: found.reports.length,
          outcomes: [...new Set(found.rulings.map(({ outcome }) => outcome))],
        };
      });
    return {
      cases,
      leftToOthers: page.length - cases.length,
      next: rows.length > page.length ? skip + page.length : null,
      counts: { flags: count(KINDS.flags), reports: count(KINDS.reports), appeals: count(KINDS.appeals) },
    };
  },
});
