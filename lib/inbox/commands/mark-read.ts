import { z } from "zod";
import { anyClub, defineCommand, nothing, refresh, rowIdInput } from "@/lib/platform";

export const markRead = defineCommand({
  name: "inbox.markRead",
  summary: "Marks one notice as read, or with no `noticeId` all of them",
  access: anyClub,
  input: z.object({ noticeId: rowIdInput.optional() }),
  output: nothing,
  subjects: () => [],
  async run(context, { clubId }, { noticeId }) {
    await context.db.notice.updateMany({ where: { clubId, id: noticeId, read: false }, data: { read: true } });
    context.tell([clubId], refresh, { queries: ["inbox"] });
    return {};
  },
});
