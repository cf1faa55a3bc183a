import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { CHAT_HISTORY } from "../../rules/talk";
import { historyStart } from "../chat";

export const unread = defineQuery({
  name: "alliance.unread",
  summary: "The ids of the chat messages that others wrote since the caller joined or last read, oldest first",
  access: anyClub,
  input: nothing,
  async run({ db, now }, { clubId }) {
    // OFFSET 0 keeps the planner from walking back through every alliance's messages to save a sort.
    const rows = await db.$queryRaw<{ id: number }[]>`
      SELECT message.id FROM "AllianceMember" member LEFT JOIN "ChatBookmark" bookmark USING ("clubId"), LATERAL (
        SELECT id FROM "AllianceMessage"
        WHERE "allianceId" = member."allianceId" AND id > coalesce(bookmark."messageId", 0) AND "clubId" <> ${clubId}
          AND NOT "takenDown" AND at >= greatest(member."joinedAt", ${historyStart(now)}) OFFSET 0) message
      WHERE member."clubId" = ${clubId} ORDER BY message.id DESC LIMIT ${CHAT_HISTORY.messages}`;
    return { clubId, messageIds: rows.map(({ id }) => id).reverse() };
  },
});
