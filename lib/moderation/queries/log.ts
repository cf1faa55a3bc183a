import { z } from "zod";
import { asModerator } from "@/lib/accounts";
import { defineQuery, olderThan, rowIdInput } from "@/lib/platform";
import { SHOWN } from "../rules/balance";
import { logView } from "./views";

export const log = defineQuery({
  name: "moderation.log",
  summary: "A page of all that moderators have done, newest first. `older` is the next `before`",
  access: asModerator,
  input: z.object({ before: rowIdInput.optional() }),
  async run({ db }, _moderator, { before }) {
    const rows = await db.moderationLog.findMany({
      where: { id: { lt: before } },
      orderBy: { id: "desc" },
      take: SHOWN.log + 1,
    });
    const entries = rows.slice(0, SHOWN.log).map(logView);
    return { entries, older: olderThan(entries, rows) };
  },
});
