import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, nothing, refuse } from "@/lib/platform";
import { MAX_BLOCKS } from "../../rules/mail";
import { barrierBetween } from "../blocks";
import { mailbox, refreshMail } from "../store";

export const block = defineCommand({
  name: "mail.block",
  summary: "Stops all direct messages between the caller and a club",
  access: anyClub,
  input: z.object({ clubId: idInput }),
  output: nothing,
  subjects: ({ clubId }) => [mailbox(clubId)],
  async run(context, { clubId }, { clubId: blockedId }) {
    const { db } = context;
    const other = await loadBadge(db, blockedId);
    const barrier = await barrierBetween(db, clubId, other);
    if (barrier === "youBlocked") return {};
    if (barrier === "self" || barrier === "computer") throw refuse(`mail.${barrier}`, { club: other.name });
    if ((await db.block.count({ where: { clubId } })) >= MAX_BLOCKS) {
      throw refuse("mail.tooManyBlocks", { max: MAX_BLOCKS });
    }
    await db.block.createMany({ data: { clubId, blockedId } });
    await db.directMessage.updateMany({
      where: { toId: clubId, fromId: blockedId, read: false },
      data: { read: true },
    });
    refreshMail(context, [clubId, blockedId]);
    return {};
  },
});
