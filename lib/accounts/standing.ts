import { defineEvent, refresh, sessionChanged, type Context, type Subject } from "@/lib/platform";
import type { AccountRole } from "./rules/roles";

/** The account's row is deleted after the handlers, and its club's before that. */
export const accountClosing = defineEvent<{ accountId: string }>("account.closing");

export const accountSubject = (accountId: string): Subject => `account:${accountId}`;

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

export async function setRole(context: Context, accountId: string, role: AccountRole | null): Promise<void> {
  await context.db.account.updateMany({ where: { id: accountId }, data: { role } });
  context.tell([accountId], refresh, { queries: ["account"] });
}
