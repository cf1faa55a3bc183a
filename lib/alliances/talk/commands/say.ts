import { z } from "zod";
import { requireVoice, toBadge } from "@/lib/clubs";
import { defineCommand, keepPace, proseInput } from "@/lib/platform";
import type { Club } from "@/lib/platform/generated/client";
import { memberWhoMay, ownAlliance } from "../../access";
import { CHAT_HISTORY, CHAT_MESSAGE, CHAT_RATE } from "../../rules/talk";
import { historyStart, messageSaid } from "../chat";

type Said = Club & { messageId: number; paceSetAt: Date | null; listenerIds: string[] };

export const say = defineCommand({
  name: "alliance.say",
  summary: "Writes in the alliance's chat",
  access: memberWhoMay("chat"),
  input: z.object({ text: proseInput(CHAT_MESSAGE) }),
  output: z.object({ id: z.int() }),
  subjects: ownAlliance,
  async run(context, { allianceId, clubId }, { text }) {
    await requireVoice(context, clubId, text);
    const { db, now } = context;
    // One statement, since round trips are what a message waits for. Its reads don't see the new message, and a
    // refusal rolls it back. The last minute's messages are spared, because the pace is counted from them.
    const [said] = await db.$queryRaw<[Said]>`
      WITH said AS (
        INSERT INTO "AllianceMessage" ("allianceId", "clubId", text, at)
        VALUES (${allianceId}, ${clubId}, ${text}, ${new Date(now)}) RETURNING id
      ), forgotten AS (
        DELETE FROM "AllianceMessage"
        WHERE "allianceId" = ${allianceId} AND at <= ${new Date(now - CHAT_RATE.per)} AND (
          at < ${historyStart(now)} OR id <= (
            SELECT id FROM "AllianceMessage" WHERE "allianceId" = ${allianceId}
            ORDER BY id DESC OFFSET ${CHAT_HISTORY.messages - 1} LIMIT 1))
      )
      SELECT club.*, said.id AS "messageId",
        (SELECT at FROM "AllianceMessage" WHERE "clubId" = ${clubId}
          ORDER BY at DESC OFFSET ${CHAT_RATE.max - 1} LIMIT 1) AS "paceSetAt",
        ARRAY(SELECT "clubId" FROM "AllianceMember" WHERE "allianceId" = ${allianceId}) AS "listenerIds"
      FROM said, "Club" club WHERE club.id = ${clubId}`;
    keepPace(CHAT_RATE, said.paceSetAt, now, "alliance.chatTooFast");
    const id = said.messageId;
    context.tell(said.listenerIds, messageSaid, { id, allianceId, club: toBadge(said), text, at: now, hidden: null });
    return { id };
  },
});
