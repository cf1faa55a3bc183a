import {
  defineEvent,
  emit,
  forgetReceiptsOf,
  missing,
  refresh,
  refuse,
  sessionChanged,
  type Context,
  type Db,
  type Subject,
} from "@/lib/platform";
import { lockSubjects } from "@/lib/platform/locks";
import type { AccountRole } from "./rules/roles";

/** The account's row is deleted after the handlers, and its club's before that. */
export const accountClosing = defineEvent<{ accountId: string }>("account.closing");

export const ROLES: Subject = "world:roles";

export const accountSubject = (accountId: string): Subject => `account:${accountId}`;

export const ownAccount = ({ accountId }: { accountId: string }): Subject[] => [accountSubject(accountId)];

/** Shuts an account out until a real time, or with none for good. Null lets it back in. Open tabs follow at once. */
export async function setLock(
  context: Context,
  accountId: string,
  lock: { readonly reason: string; readonly until: number | null } | null,
): Promise<void> {
  await context.db.account.updateMany({
    where: { id: accountId },
    data: { lockReason: lock?.reason ?? null, lockedUntil: lock?.until ? new Date(lock.until) : null },
  });
  context.tell([accountId], sessionChanged, {});
}

/** Someone must be left who can appoint the others. Two who step down at once take turns, so the second is refused. */
export async function requireAnotherOperator({ db, now }: Context, accountId: string): Promise<void> {
  await lockSubjects(db, [ROLES]);
  const canSignIn = { OR: [{ lockReason: null }, { lockedUntil: { lte: new Date(now) } }] };
  const operators = await db.account.findMany({
    where: { role: "operator", ...canSignIn },
    select: { id: true },
    take: 2,
  });
  if (operators.length === 1 && operators[0]?.id === accountId) throw refuse("account.lastOperator");
}

/** An operator can make a link into any account, and links don't say who made them, so all end when one goes. */
async function endLinksIfOperator(db: Db, accountId: string): Promise<void> {
  if (await db.account.count({ where: { id: accountId, role: "operator" } })) await db.oneTimeLink.deleteMany();
}

export async function setRole(context: Context, accountId: string, role: AccountRole | null): Promise<void> {
  if (role !== "operator") await endLinksIfOperator(context.db, accountId);
  await context.db.account.updateMany({ where: { id: accountId }, data: { role } });
  if (role === "operator") await context.db.oneTimeLink.deleteMany({ where: { accountId: null } });
  context.tell([accountId], refresh, { queries: ["account"] });
}

/** Deletes the account for good. Its club must be gone already. */
export async function closeAccount(context: Context, accountId: string): Promise<void> {
  await requireAnotherOperator(context, accountId);
  await emit(context, accountClosing, { accountId });
  await endLinksIfOperator(context.db, accountId);
  await forgetReceiptsOf(context.db, accountId);
  await context.db.account.deleteMany({ where: { id: accountId } });
  context.tell([accountId], sessionChanged, {});
}

export async function accountByEmail(db: Db, email: string): Promise<{ id: string; role: AccountRole | null }> {
  const account = await db.account.findUnique({ where: { email }, select: { id: true, role: true } });
  if (!account) throw missing("account.unknownEmail", { field: "email", email });
  return account;
}
