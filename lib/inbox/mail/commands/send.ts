import { z } from "zod";
import { loadBadge, requireVoice } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, keepPace, proseInput, refuse, type Context } from "@/lib/platform";
import { DIRECT_MESSAGE, MAIL_HISTORY, MAIL_RATE, NEW_CONVERSATIONS } from "../../rules/mail";
import { barrierBetween } from "../blocks";
import { between, mailArrived, mailbox, refreshMail } from "../store";

async function requireTurnToWrite({ db, now }: Context, fromId: string, toId: string): Promise<void> {
  const sent = await db.directMessage.findFirst({
    where: { fromId },
    orderBy: { at: "desc" },
    skip: MAIL_RATE.max - 1,
  });
  keepPace(MAIL_RATE, sent?.at, now, "mail.tooFast");
  if (await db.conversation.count({ where: { clubId: fromId, otherId: toId } })) return;
  const opened = await db.conversation.findFirst({
    where: { clubId: fromId, openedAt: { not: null } },
    orderBy: { openedAt: "desc" },
    skip: NEW_CONVERSATIONS.max - 1,
  });
  keepPace(NEW_CONVERSATIONS, opened?.openedAt, now, "mail.tooManyConversations");
}

async function forgetEarliest({ db }: Context, fromId: string, toId: string): Promise<void> {
  const where = between(fromId, toId);
  const surplus = await db.directMessage.findFirst({ where, orderBy: { id: "desc" }, skip: MAIL_HISTORY.messages });
  if (surplus) await db.directMessage.deleteMany({ where: { ...where, id: { lte: surplus.id } } });
}

export const send = defineCommand({
  name: "mail.send",
  summary: "Writes to another person's club",
  access: anyClub,
  input: z.object({ clubId: idInput, text: proseInput(DIRECT_MESSAGE) }),
  output: z.object({ id: z.int() }),
  subjects: (sender, { clubId }) => [mailbox(sender.clubId), mailbox(clubId)],
  async run(context, { clubId: fromId }, { clubId: toId, text }) {
    await requireVoice(context, fromId, text);
    const { db, now } = context;
    const to = await loadBadge(db, toId);
    const barrier = await barrierBetween(db, fromId, to);
    if (barrier) throw refuse(`mail.${barrier}`, { club: to.name });
    await requireTurnToWrite(context, fromId, toId);
    const at = new Date(now);
    const { id } = await db.directMessage.create({ data: { fromId, toId, text, at } });
    await db.$write`
      INSERT INTO "Conversation" ("clubId", "otherId", "lastMessageId", "openedAt")
      VALUES (${fromId}, ${toId}, ${id}, ${at}), (${toId}, ${fromId}, ${id}, NULL)
      ON CONFLICT ("clubId", "otherId") DO UPDATE SET "lastMessageId" = ${id}`;
    await forgetEarliest(context, fromId, toId);
    context.tell([toId], mailArrived, { from: await loadBadge(db, fromId) });
    refreshMail(context, [fromId, toId]);
    return { id };
  },
});
