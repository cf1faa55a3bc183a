import { z } from "zod";
import { defineQuery, olderThan, rowIdInput } from "@/lib/platform";
import { memberWhoMay } from "../access";
import { storedDetails, type LogKind } from "../log";
import { LOG_KEPT_FOR, LOG_PAGE } from "../rules/balance";

export const log = defineQuery({
  name: "alliance.log",
  summary: "Who did what, newest first, on one `topic` or all; `older` is the `before` of the next page",
  access: memberWhoMay("enterOffice"),
  input: z.object({
    topic: z
      .string()
      .regex(/^[a-zA-Z]{1,30}$/)
      .optional(),
    before: rowIdInput.optional(),
  }),
  async run({ db, now }, { allianceId }, { topic, before }) {
    const rows = await db.allianceLogEntry.findMany({
      where: {
        allianceId,
        id: { lt: before },
        kind: { startsWith: topic && `${topic}.` },
        at: { gte: new Date(now - LOG_KEPT_FOR) },
      },
      orderBy: { id: "desc" },
      take: LOG_PAGE + 1,
    });
    const entries = rows.slice(0, LOG_PAGE).map(({ id, kind, details, at }) => ({
      id,
      kind: kind as LogKind,
      params: storedDetails.parse(details).params,
      at: at.getTime(),
    }));
    return { entries, older: olderThan(entries, rows) };
  },
});
