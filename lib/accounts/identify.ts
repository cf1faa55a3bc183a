import { decode } from "next-auth/jwt";
import type { Caller, Runtime, Session } from "@/lib/platform";
import { addressOf, readCookie } from "@/lib/platform/http/request";
import { Recent } from "@/lib/platform/rules/recent";
import { SECOND } from "@/lib/platform/rules/time";
import { VISIT_GRAIN } from "./rules/limits";

const SESSION_COOKIE = "next-auth.session-token";

interface Holder {
  readonly clubId: string | null;
  readonly lockReason: string | null;
  readonly lockedUntil: Date | null;
}

/** Deriving the key and decrypting cost as much as a query, and a token always says the same. */
const decrypted = new Recent<Session>(10_000);

export async function readSession({ secret }: Runtime, headers: Headers): Promise<Session | null> {
  const token = readCookie(headers, `__Secure-${SESSION_COOKIE}`) ?? readCookie(headers, SESSION_COOKIE);
  const key = `${secret} ${token}`;
  const known = decrypted.get(key);
  // A token expires by the system's clock, as next-auth has it.
  if (known && Date.now() < known.expiresAt) return known;
  const claims = await decode({ token, secret }).catch(() => null);
  if (!claims?.sub) return null;
  const expiresAt = Number(claims.exp) * SECOND;
  return decrypted.set(key, { accountId: claims.sub, version: Number(claims.sessionVersion ?? 0), expiresAt });
}

/**
 * Who holds this request's cookie. A token outlives a change of standing, so the account is read every time. Being seen
 * is not worth waiting for the disk.
 */
export async function identify(runtime: Runtime, headers: Headers): Promise<Caller> {
  const { db, clock } = runtime;
  const address = addressOf(headers);
  const session = await readSession(runtime, headers);
  if (!session) return { address };
  const now = clock.now();
  const [account] = await db.$queryRaw<Holder[]>`
    WITH seen AS (
      UPDATE "Account" SET "seenAt" = ${new Date(now)}
      WHERE id = ${session.accountId} AND "sessionVersion" = ${session.version}
        AND "seenAt" <= ${new Date(now - VISIT_GRAIN)} AND ("lockReason" IS NULL OR "lockedUntil" <= ${new Date(now)})
      RETURNING set_config('synchronous_commit', 'off', true))
    SELECT club.id AS "clubId", account."lockReason", account."lockedUntil"
    FROM "Account" account LEFT JOIN "Club" club ON club."accountId" = account.id
    WHERE account.id = ${session.accountId} AND account."sessionVersion" = ${session.version}`;
  if (!account) return { address };
  const until = account.lockedUntil?.getTime() ?? null;
  if (account.lockReason !== null && (until === null || until > now)) {
    return { address, lock: { accountId: session.accountId, reason: account.lockReason, until } };
  }
  return { accountId: session.accountId, clubId: account.clubId ?? undefined, address };
}
