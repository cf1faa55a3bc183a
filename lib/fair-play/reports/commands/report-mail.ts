import { loadBadge } from "@/lib/clubs";
import { hideMail, mailbox } from "@/lib/inbox";
import { anyClub, defineCommand, nothing } from "@/lib/platform";
import { LINES_OF_CONTEXT } from "../../rules/reports";
import { fileReport, reportInput } from "../file";

export const reportMail = defineCommand({
  name: "mail.report",
  summary: "Reports a direct message that the caller received, which hides it from them",
  access: anyClub,
  input: reportInput,
  output: nothing,
  subjects: ({ clubId }) => [mailbox(clubId)],
  async run(context, { clubId }, { messageId, reason }) {
    const { message, before } = await hideMail(context, { toId: clubId, id: messageId, count: LINES_OF_CONTEXT });
    const [reporter, author] = [await loadBadge(context.db, clubId), await loadBadge(context.db, message.fromId)];
    await fileReport(context, {
      reporterId: clubId,
      reason,
      message: { ...message, club: author },
      before: before.map((earlier) => ({ ...earlier, club: earlier.fromId === clubId ? reporter : author })),
    });
    return {};
  },
});
