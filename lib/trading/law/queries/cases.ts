import { z } from "zod";
import { anyMember, loadRoster } from "@/lib/alliances";
import { toBadge } from "@/lib/clubs";
import { anyClub, defineQuery, olderThan, rowIdInput, shownTime } from "@/lib/platform";
import type { Resource } from "@/lib/platform/rules/resources";
import { CASES_PER_PAGE } from "../../rules/law/balance";
import { benchFor } from "../../rules/law/laws";
import { judgeOf, PARTIES } from "../cases";

export const cases = defineQuery({
  name: "law.cases",
  summary: "A page of cases, newest first: the caller's own, in any alliance, or all those of the caller's alliance",
  access: anyClub,
  input: z.object({ of: z.enum(["club", "alliance"]).default("club"), before: rowIdInput.optional() }),
  async run(reader, caller, { of, before }) {
    const { db } = reader;
    const whose =
      of === "club"
        ? { OR: [{ culpritId: caller.clubId }, { victimId: caller.clubId }] }
        : { allianceId: (await anyMember.admit(caller, db)).allianceId };
    const rows = await db.tradeCase.findMany({
      where: { ...whose, id: { lt: before } },
      include: PARTIES,
      orderBy: { id: "desc" },
      take: CASES_PER_PAGE + 1,
    });
    const sitting = new Set(rows.filter(({ status }) => status === "open").map(({ allianceId }) => allianceId));
    const courts = await Promise.all(
      [...sitting].map(async (id) => ({ ...(await loadRoster(db, id)), judgeId: await judgeOf(db, id) })),
    );
    const page = rows.slice(0, CASES_PER_PAGE).map((row) => {
      const { id, allianceName, outcome, loss, accusation, plea, status, judgeName, suspended, award, owed } = row;
      const court = status === "open" ? courts.find((one) => one.id === row.allianceId) : undefined;
      return {
        id,
        allianceName,
        outcome,
        loss,
        accusation,
        plea,
        status,
        judgeName,
        suspended,
        award,
        owed,
        culprit: toBadge(row.culprit),
        victim: toBadge(row.victim),
        resource: row.resource as Resource,
        bench: (court && benchFor(row, court.members, court.judgeId)?.club) ?? null,
        at: row.at.getTime(),
        lapsesAt: shownTime(reader, row.lapsesAt),
      };
    });
    return { cases: page, older: olderThan(page, rows) };
  },
});
