import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import { defineQuery, nothing } from "@/lib/platform";
import { anyMember } from "../access";
import type { ChatMessage } from "../chat";
import { CHAT_HISTORY } from "../rules/balance";

export const chat = defineQuery({
  name: "alliance.chat",
  summary: "The alliance's chat, oldest first",
  access: anyMember,
  input: nothing,
  async run({ db, now }, { allianceId }): Promise<{ messages: ChatMessage[] }> {
    const rows = await db.allianceMessage.findMany({
      where: { allianceId, at: { gte: new Date(now - CHAT_HISTORY.age) } },
      orderBy: { id: "desc" },
      take: CHAT_HISTORY.messages,
      include: { club: { select: BADGE_FIELDS } },
    });
    const messages = rows.map(({ id, club, text, at }) => ({ id, allianceId, club: toBadge(club), text, at: +at }));
    return { messages: messages.reverse() };
  },
});
