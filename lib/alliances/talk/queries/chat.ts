import { BADGE_COLUMNS, toBadge, type BadgeRow } from "@/lib/clubs";
import { reportedBy } from "@/lib/fair-play";
import { defineQuery, nothing } from "@/lib/platform";
import type { AllianceMessage } from "@/lib/platform/generated/client";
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
    const [reported, rows] = await Promise.all([
      reportedBy(db, member),
      db.$queryRaw<(Omit<AllianceMessage, "at"> & { at: number; club: BadgeRow })[]>`
        SELECT id, text, (extract(epoch FROM at) * 1000)::float8 AS at, "takenDown",
          (SELECT to_json(badge) FROM (SELECT ${BADGE_COLUMNS} FROM "Club" club WHERE id = "clubId") badge) AS club
        FROM (SELECT * FROM "AllianceMessage" WHERE "allianceId" = ${allianceId} AND at >= ${historyStart(now)} OFFSET 0) own
        ORDER BY id DESC LIMIT ${CHAT_HISTORY.messages}`,
    ]);
    const messages = rows.map(({ id, club, text, at, takenDown }): ChatMessage => {
      const hidden = takenDown ? "takenDown" : reported.has(id) ? "reported" : null;
      return { id, allianceId, club: toBadge(club), text: hidden ? "" : text, at, hidden };
    });
    return { messages: messages.reverse() };
  },
});
