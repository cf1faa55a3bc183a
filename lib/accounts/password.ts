import { verify } from "@node-rs/argon2";
import { refuse, sessionChanged, type Context, type Reader } from "@/lib/platform";

/** Someone who finds an open laptop must not be able to keep the account. Slow, so it belongs in `prepare`. */
export async function confirmPassword({ db, runtime }: Reader, accountId: string, typed: string): Promise<void> {
  const account = await db.account.findUnique({ where: { id: accountId }, select: { passwordHash: true } });
  if (!account?.passwordHash) return;
  await runtime.limits.spend("passwordGuess", accountId);
  if (!(await verify(account.passwordHash, typed))) throw refuse("account.wrongPassword", { field: "current" });
  await runtime.limits.forgive("passwordGuess", accountId);
}

/** Every session made so far stops working, on pages and on open sockets, and so does every reset link. */
export async function endSessions(context: Context, accountId: string, passwordHash?: string): Promise<void> {
  const data = { passwordHash, mayLinkUntil: null, sessionVersion: { increment: 1 } };
  await context.db.account.updateMany({ where: { id: accountId }, data });
  await context.db.oneTimeLink.deleteMany({ where: { accountId } });
  context.tell([accountId], sessionChanged, {});
}
