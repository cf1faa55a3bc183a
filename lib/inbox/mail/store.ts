import type { ClubBadge } from "@/lib/clubs";
import { defineNews, missing, refresh, type Context, type Db, type Subject } from "@/lib/platform";
import type { DirectMessage, Prisma } from "@/lib/platform/generated/client";
import type { RealInstant } from "@/lib/platform/rules/time";
import { MAIL_HISTORY } from "../rules/mail";

export const mailArrived = defineNews("mail.arrived").carrying<{ from: ClubBadge }>();

export const mailbox = (clubId: string): Subject => `mail:${clubId}`;

export const stillKept = (now: RealInstant): { gte: Date } => ({ gte: new Date(now - MAIL_HISTORY.age) });

export function between(oneId: string, otherId: string): Prisma.DirectMessageWhereInput {
  return {
    OR: [
      { fromId: oneId, toId: otherId },
      { fromId: otherId, toId: oneId },
    ],
  };
}

interface Letter {
  readonly id: number;
  readonly own: boolean;
  readonly text: string;
  readonly at: number;
  readonly hidden: "reported" | null;
}

/** A message as one of its two clubs sees it. Its sender never learns that it was read or reported. */
export function toLetter({ id, fromId, text, at, hidden }: DirectMessage, viewerId: string): Letter {
  const own = fromId === viewerId;
  return hidden && !own ? { id, own, text: "", at: +at, hidden: "reported" } : { id, own, text, at: +at, hidden: null };
}

export function refreshMail(context: Context, clubIds: readonly string[]): void {
  context.tell(clubIds, refresh, { queries: ["mail"] });
}

/** Hides a message from the club that received it, and gives it back after the `count` that led up to it. */
export async function hideMail(
  context: Context,
  { toId, id, count }: { toId: string; id: number; count: number },
): Promise<{ message: DirectMessage; before: DirectMessage[] }> {
  const { db, now } = context;
  const message = await db.directMessage.findFirst({ where: { id, toId, at: stillKept(now) } });
  if (!message) throw missing("mail.unknownMessage");
  await db.directMessage.updateMany({ where: { id }, data: { hidden: true, read: true } });
  const where = { ...between(toId, message.fromId), id: { lt: id } };
  const before = await db.directMessage.findMany({ where, orderBy: { id: "desc" }, take: count });
  refreshMail(context, [toId]);
  return { message, before: before.reverse() };
}

export async function forgetOldMail(db: Db, now: RealInstant): Promise<void> {
  await db.directMessage.deleteMany({ where: { at: { lt: stillKept(now).gte } } });
}
