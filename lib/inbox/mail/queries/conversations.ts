import { z } from "zod";
import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import { anyClub, defineQuery, olderThan, rowIdInput } from "@/lib/platform";
import { CONVERSATIONS_PER_PAGE } from "../../rules/mail";
import { stillKept, toLetter } from "../store";

export const conversations = defineQuery({
  name: "mail.conversations",
  summary: "A page of conversations, the latest first; `older` is the `before` of the next page",
  access: anyClub,
  input: z.object({ before: rowIdInput.optional() }),
  async run({ db, now }, { clubId }, { before }) {
    const at = stillKept(now);
    const rows = await db.conversation.findMany({
      where: { clubId, lastMessageId: { lt: before }, lastMessage: { at } },
      orderBy: { lastMessageId: "desc" },
      take: CONVERSATIONS_PER_PAGE + 1,
      include: { lastMessage: true, other: { select: BADGE_FIELDS } },
    });
    const unread = await db.directMessage.groupBy({
      by: "fromId",
      where: { toId: clubId, read: false, at },
      _count: true,
    });
    const page = rows.slice(0, CONVERSATIONS_PER_PAGE).map(({ other, lastMessage }) => ({
      club: toBadge(other),
      last: toLetter(lastMessage, clubId),
      unread: unread.find(({ fromId }) => fromId === other.id)?._count ?? 0,
    }));
    return {
      conversations: page,
      older: olderThan(
        page.map(({ last }) => last),
        rows,
      ),
    };
  },
});
