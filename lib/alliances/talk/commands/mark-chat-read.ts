import { z } from "zod";
import { defineCommand, nothing, rowIdInput } from "@/lib/platform";
import { anyMember } from "../../access";
import { chatRead } from "../chat";

export const markChatRead = defineCommand({
  name: "alliance.markChatRead",
  summary: "Marks the chat as read, up to and including `messageId`",
  access: anyMember,
  input: z.object({ messageId: rowIdInput }),
  output: nothing,
  subjects: () => [],
  // Everyone who has the chat open sends this after a message, so it takes no lock.
  hot: true,
  async run(context, { clubId, allianceId }, { messageId }) {
    const moved = await context.db.$executeRaw`
      INSERT INTO "ChatBookmark" ("clubId", "messageId")
      SELECT ${clubId}, id FROM "AllianceMessage" WHERE id = ${messageId} AND "allianceId" = ${allianceId}
      ON CONFLICT ("clubId") DO UPDATE SET "messageId" = EXCLUDED."messageId"
      WHERE "ChatBookmark"."messageId" < EXCLUDED."messageId"`;
    if (moved) context.tell([clubId], chatRead, { messageId });
    return {};
  },
});
