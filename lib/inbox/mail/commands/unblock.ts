import { z } from "zod";
import { anyClub, defineCommand, idInput, nothing } from "@/lib/platform";
import { mailbox, refreshMail } from "../store";

export const unblock = defineCommand({
  name: "mail.unblock",
  summary: "Lifts the caller's block on a club",
  access: anyClub,
  input: z.object({ clubId: idInput }),
  output: nothing,
  subjects: ({ clubId }) => [mailbox(clubId)],
  async run(context, { clubId }, { clubId: blockedId }) {
    const { count } = await context.db.block.deleteMany({ where: { clubId, blockedId } });
    if (count > 0) refreshMail(context, [clubId, blockedId]);
    return {};
  },
});
