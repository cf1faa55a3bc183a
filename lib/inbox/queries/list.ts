import { z } from "zod";
import { anyClub, defineQuery, olderThan, rowIdInput } from "@/lib/platform";
import { computersIn } from "../computers";
import type { NoticeContent } from "../notify";
import { NOTICES_PER_PAGE } from "../rules/balance";

export const listNotices = defineQuery({
  name: "inbox.list",
  summary:
    "A page of notices, newest first; `older` is the `before` of the next page, and `computers` the computer clubs that a notice names",
  access: anyClub,
  input: z.object({ before: rowIdInput.optional() }),
  async run({ db }, { clubId }, { before }) {
    const rows = await db.notice.findMany({
      where: { clubId, id: { lt: before } },
      orderBy: { id: "desc" },
      take: NOTICES_PER_PAGE + 1,
    });
    const notices = rows.slice(0, NOTICES_PER_PAGE).map(({ id, kind, params, href, at, read }) => ({
      ...({ kind, params, href } as NoticeContent),
      id,
      at: at.getTime(),
      read,
    }));
    const computersOf = await computersIn(db, notices);
    return {
      notices: notices.map((notice) => ({ ...notice, computers: computersOf(notice) })),
      older: olderThan(notices, rows),
    };
  },
});
