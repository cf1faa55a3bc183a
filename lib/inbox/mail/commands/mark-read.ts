import { z } from "zod";
import { anyClub, defineCommand, idInput, nothing, refresh, rowIdInput } from "@/lib/platform";

export const markRead = defineCommand({
  name: "mail.markRead",
  summary: "Marks a club's messages as read, up to and including `messageId`",
  access: anyClub,
  input: z.object({ clubId: idInput, messageId: rowIdInput }),
  output: nothing,
  subjects: () => [],
  async run(context, { clubId: toId }, { clubId: fromId, messageId }) {
    const where = { toId, fromId, id: { lte: messageId }, read: false };
    await context.db.directMessage.updateMany({ where, data: { read: true } });
    context.tell([toId], refresh, { queries: ["mail.unread", "mail.conversations"] });
    return {};
  },
});
