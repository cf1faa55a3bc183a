import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import { reportedBy } from "@/lib/fair-play";
import { defineQuery, nothing } from "@/lib/platform";
import { anyMember } from "../../access";
import { CHAT_HISTORY } from "../../rules/talk";
import { historyStart, type ChatMessage } from "../chat";

export const chat = defineQuery({
  name: "alliance.chat",
  summary: "The alliance's chat, oldest first",
  access: anyMember,
  input: nothing,
  async run({ db, now }, member): Promise<{ messages: ChatMessage[] }> {
    const { allianceId } = member;
    const reported = await reportedBy(db, member);
    const rows = await db.allianceMessage.findMany({
      where: { allianceId, at: { gte: historyStart(now) } },
      orderBy: { id: "desc" },
      take: CHAT_HISTORY.messages,
      include: { club: { select: BADGE_FIELDS } },
    });
    const messages = rows.map(({ id, club, text, at, takenDown }): ChatMessage => {
      const hidden = takenDown ? "takenDown" : reported.has(id) ? "reported" : null;
      return { id, allianceId, club: toBadge(club), text: hidden ? "" : text, at: +at, hidden };
    });
    return { messages: messages.reverse() };
  },
});
