import { decode } from "next-auth/jwt";
import type { Caller, Runtime } from "@/lib/platform";
import { addressOf, readCookie } from "@/lib/platform/http/request";

const SESSION_COOKIE = "next-auth.session-token";

/** Who holds this request's cookie. A token outlives a change of standing, so the account is read every time. */
export async function identify({ db, secret }: Runtime, headers: Headers): Promise<Caller> {
  const address = addressOf(headers);
  const token = readCookie(headers, `__Secure-${SESSION_COOKIE}`) ?? readCookie(headers, SESSION_COOKIE);
  const session = await decode({ token, secret }).catch(() => null);
  if (!session?.sub) return { address };
  const [account] = await db.$queryRaw<{ clubId: string | null }[]>`
    SELECT club.id AS "clubId" FROM "Account" account LEFT JOIN "Club" club ON club."accountId" = account.id
    WHERE account.id = ${session.sub} AND account."sessionVersion" = ${Number(session.sessionVersion ?? 0)}`;
  return account ? { accountId: session.sub, clubId: account.clubId ?? undefined, address } : { address };
}
