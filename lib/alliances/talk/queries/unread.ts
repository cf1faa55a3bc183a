import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { CHAT_HISTORY } from "../../rules/talk";
import { historyStart } from "../chat";

export const unread = defineQuery({
  name: "alliance.unread",
  summary: "The ids of the chat messages that others wrote since the caller joined or last read, oldest first",
  access: anyClub,
  input: nothing,
  async run({ db, now }, { clubId }) {
    const rows = await db.$queryRaw<{ id: number }[]>`
      SELECT message.id FROM "AllianceMember" member
      JOIN "AllianceMessage" message USING ("allianceId")
      LEFT JOIN "ChatBookmark" bookmark ON bookmark."clubId" = member."clubId"
      WHERE member."clubId" = ${clubId} AND message."clubId" <> ${clubId} AND NOT message."takenDown"
        AND message.id > coalesce(bookmark."messageId", 0) AND message.at >= greatest(member."joinedAt", ${historyStart(now)})
      ORDER BY message.id DESC LIMIT ${CHAT_HISTORY.messages}`;
    return { clubId, messageIds: rows.map(({ id }) => id).reverse() };
  },
});
