import type { Caller, Session } from "./command/access";
import type { Command, Query } from "./command/define";
import type { Db } from "./db";
import type { Handler } from "./events";
import type { Job } from "./jobs/define";
import type { Subject } from "./locks";
import type { Runtime } from "./runtime";

/** A fixed address for a command or query, beside its place under `/api/commands` or `/api/queries`. */
export type Route = { readonly path: string } & ({ readonly creates: Command } | { readonly reads: Query });

export interface SessionStamp {
  readonly id: string;
  readonly sessionVersion: number;
}

/** What an OAuth provider says of someone. */
export interface Vouched {
  readonly provider: string;
  readonly subject: string;
  readonly name?: string;
  /** Left out if the provider says that it is unverified. */
  readonly email?: string;
}

export type ProviderRefusal = "noEmail" | "emailTaken" | "linkedElsewhere" | "unconfirmed";

/** Everything that the features give the platform to run. */
export interface Game {
  readonly commands: readonly Command[];
  readonly queries: readonly Query[];
  readonly jobs: readonly Job[];
  readonly handlers: readonly Handler[];
  readonly routes: readonly Route[];
  /** The commands that a socket may send, by event name. */
  readonly moves: Readonly<Record<string, Command>>;
  /** Other subjects whose jobs can schedule one for these. It is asked only while the worker is behind. */
  upstreamOf(db: Db, subjects: readonly Subject[]): Promise<Subject[]>;
  /** Who sent a request, by its cookie as things stand now. */
  identify(runtime: Runtime, headers: Headers): Promise<Caller>;
  /** What the cookie alone says, with no look at the account. */
  readSession(runtime: Runtime, headers: Headers): Promise<Session | null>;
  /** What to put in a new session, if the credentials open an account. */
  checkCredentials(
    runtime: Runtime,
    attempt: { email: string; password: string; address: string },
  ): Promise<SessionStamp | null>;
  /** The same for someone a provider has vouched for, or why they can't come in that way. */
  checkProvider(runtime: Runtime, caller: Caller, vouched: Vouched): Promise<SessionStamp | ProviderRefusal>;
}
