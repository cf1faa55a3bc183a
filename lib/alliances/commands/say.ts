import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { defineCommand, proseInput, tooFast, type Context } from "@/lib/platform";
import { anyMember, ownAlliance } from "../access";
import { messageSaid } from "../chat";
import { CHAT_HISTORY, CHAT_MESSAGE, CHAT_RATE } from "../rules/balance";

/** Counted from the stored messages, so that it holds across tabs, processes and restarts. */
async function requireTurnToSpeak({ db, now }: Context, clubId: string): Promise<void> {
  const oldestCounted = await db.allianceMessage.findFirst({
    where: { clubId, at: { gt: new Date(now - CHAT_RATE.per) } },
    orderBy: { at: "desc" },
    skip: CHAT_RATE.messages - 1,
  });
  if (!oldestCounted) return;
  throw tooFast("alliance.chatTooFast", oldestCounted.at.getTime() + CHAT_RATE.per - now, { max: CHAT_RATE.messages });
}

async function forgetOldMessages({ db, now }: Context, allianceId: string): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "AllianceMessage"
    WHERE "allianceId" = ${allianceId} AND at <= ${new Date(now - CHAT_RATE.per)} AND (
      at < ${new Date(now - CHAT_HISTORY.age)} OR id <= (
        SELECT id FROM "AllianceMessage" WHERE "allianceId" = ${allianceId}
        ORDER BY id DESC OFFSET ${CHAT_HISTORY.messages} LIMIT 1))`;
}

export const say = defineCommand({
  name: "alliance.say",
  summary: "Writes in the alliance's chat",
  access: anyMember,
  input: z.object({ text: proseInput(CHAT_MESSAGE) }),
  output: z.object({ id: z.int() }),
  subjects: ownAlliance,
  async run(context, { allianceId, clubId }, { text }) {
    const { db, now } = context;
    await requireTurnToSpeak(context, clubId);
    const { id } = await db.allianceMessage.create({ data: { allianceId, clubId, text, at: new Date(now) } });
    await forgetOldMessages(context, allianceId);
    const members = await db.allianceMember.findMany({ where: { allianceId }, select: { clubId: true } });
    const listenerIds = members.map((member) => member.clubId);
    context.tell(listenerIds, messageSaid, { id, allianceId, club: await loadBadge(db, clubId), text, at: now });
    return { id };
  },
});
