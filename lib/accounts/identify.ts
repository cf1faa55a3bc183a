import { decode } from "next-auth/jwt";
import type { Caller, Runtime, Session } from "@/lib/platform";
import { addressOf, readCookie } from "@/lib/platform/http/request";
import { SECOND } from "@/lib/platform/rules/time";
import { VISIT_GRAIN } from "./rules/limits";

const SESSION_COOKIE = "next-auth.session-token";

export async function readSession({ secret }: Runtime, headers: Headers): Promise<Session | null> {
  const token = readCookie(headers, `__Secure-${SESSION_COOKIE}`) ?? readCookie(headers, SESSION_COOKIE);
  const claims = await decode({ token, secret }).catch(() => null);
  if (!claims?.sub) return null;
  return { accountId: claims.sub, version: Number(claims.sessionVersion ?? 0), expiresAt: Number(claims.exp) * SECOND };
}

/** Who holds this request's cookie. A token outlives a change of standing, so the account is read every time. */
export async function identify(runtime: Runtime, headers: Headers): Promise<Caller> {
  const { db, clock } = runtime;
  const address = addressOf(headers);
  const session = await readSession(runtime, headers);
  if (!session) return { address };
  const [account] = await db.$queryRaw<{ clubId: string | null; seenAt: Date }[]>`
    SELECT club.id AS "clubId", account."seenAt"
    FROM "Account" account LEFT JOIN "Club" club ON club."accountId" = account.id
    WHERE account.id = ${session.accountId} AND account."sessionVersion" = ${session.version}`;
  if (!account) return { address };
  const stale = new Date(clock.now() - VISIT_GRAIN);
  if (account.seenAt <= stale) {
    await db.account.updateMany({
      where: { id: session.accountId, seenAt: { lte: stale } },
      data: { seenAt: new Date(clock.now()) },
    });
  }
  return { accountId: session.accountId, clubId: account.clubId ?? undefined, address };
}
