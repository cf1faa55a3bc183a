import type { Db } from "../db";
import { forbid, gameError } from "../errors";

/** Who is asking. A visitor has neither id; a computer club has a club and no account. */
export interface Caller {
  readonly accountId?: string;
  readonly clubId?: string;
  readonly address?: string;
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
  admit({ accountId, clubId }) {
    if (!accountId) throw gameError(401, "common.signedOut");
    return { accountId, clubId };
  },
};

export const anyClub: Access<Caller & { clubId: string }> = {
  who: "a club",
  admit({ accountId, clubId }) {
    if (clubId) return { accountId, clubId };
    throw accountId ? forbid("common.noClub") : gameError(401, "common.signedOut");
  },
};

export function rateLimitKey(caller: Caller): string {
  return caller.accountId ?? caller.clubId ?? caller.address ?? "local";
}
