import { isIP } from "node:net";
import type { Db } from "../db";
import { forbid, gameError, type GameError } from "../errors";
import type { RateLimitName } from "../rate-limit";
import { placeOf } from "../rules/address";

/** Who is asking. A visitor has neither id; a computer club has a club and no account. */
export interface Caller {
  readonly accountId?: string;
  readonly clubId?: string;
  readonly address?: string;
  /** Someone signed in but shut out has this instead of the ids, so that a rule that forgets it lets nobody in. */
  readonly lock?: { readonly accountId: string; readonly reason: string; readonly until: number | null };
}

/** Why someone without an account's id is turned away. */
function turnAway({ lock }: Caller): GameError {
  if (!lock) return gameError(401, "common.signedOut");
  const { reason, until } = lock;
  return until === null ? forbid("common.banned", { reason }) : forbid("common.suspended", { reason, until });
}

/** What a session's cookie says. It holds until it expires, and for as long as the account keeps that version. */
export interface Session {
  readonly accountId: string;
  readonly version: number;
  readonly expiresAt: number;
}

/** Who may use a command or query. It throws for anyone else, and hands on what it learnt as the actor. */
export interface Access<Actor> {
  /** For the API document: "a member of an alliance". */
  readonly who: string;
  admit(caller: Caller, db: Db): Actor | Promise<Actor>;
}

export const anyone: Access<Caller> = { who: "anyone", admit: (caller) => caller };

export const signedIn: Access<Caller & { accountId: string }> = {
  who: "anyone signed in",
  admit(caller) {
    const { accountId, clubId } = caller;
    if (!accountId) throw turnAway(caller);
    return { accountId, clubId };
  },
};

/** For what stays open to someone banned: their standing, an appeal, their data. */
export const anyAccount: Access<{ accountId: string }> = {
  who: "anyone signed in, even if suspended or banned",
  admit(caller) {
    const accountId = caller.accountId ?? caller.lock?.accountId;
    if (!accountId) throw turnAway(caller);
    return { accountId };
  },
};

export const anyClub: Access<Caller & { clubId: string }> = {
  who: "a club",
  admit(caller) {
    const { accountId, clubId } = caller;
    if (clubId) return { accountId, clubId };
    throw accountId ? forbid("common.noClub") : turnAway(caller);
  },
};

/** Or each of a home's countless IPv6 addresses would have an allowance of its own. */
export const addressKey = (address = "local"): string => (isIP(address) ? placeOf(address).address : address);

/** Anyone can have more accounts, so signing in gives no fresh allowance of these. */
const BY_ADDRESS: readonly RateLimitName[] = ["signUp", "recovery"];

export function rateLimitKey({ accountId, lock, clubId, address }: Caller, limit?: RateLimitName): string {
  if (address && limit && BY_ADDRESS.includes(limit)) return addressKey(address);
  return accountId ?? lock?.accountId ?? clubId ?? addressKey(address);
}
