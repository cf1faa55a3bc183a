import { decode } from "next-auth/jwt";
import type { Caller, Runtime } from "@/lib/platform";
import { addressOf, readCookie } from "@/lib/platform/http/request";
import { VISIT_GRAIN } from "./rules/limits";

const SESSION_COOKIE = "next-auth.session-token";

/** Who holds this request's cookie. A token outlives a change of standing, so the account is read every time. */
export async function identify({ db, secret, clock }: Runtime, headers: Headers): Promise<Caller> {
  const address = addressOf(headers);
  const token = readCookie(headers, `__Secure-${SESSION_COOKIE}`) ?? readCookie(headers, SESSION_COOKIE);
  const session = await decode({ token, secret }).catch(() => null);
  if (!session?.sub) return { address };
  const [account] = await db.$queryRaw<{ clubId: string | null; seenAt: Date }[]>`
    SELECT club.id AS "clubId", account."seenAt"
    FROM "Account" account LEFT JOIN "Club" club ON club."accountId" = account.id
    WHERE account.id = ${session.sub} AND account."sessionVersion" = ${Number(session.sessionVersion ?? 0)}`;
  if (!account) return { address };
  const stale = new Date(clock.now() - VISIT_GRAIN);
  if (account.seenAt <= stale) {
    await db.account.updateMany({
      where: { id: session.sub, seenAt: { lte: stale } },
      data: { seenAt: new Date(clock.now()) },
    });
  }
  return { accountId: session.sub, clubId: account.clubId ?? undefined, address };
}
