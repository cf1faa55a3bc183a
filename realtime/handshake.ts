import type { DefaultEventsMap, ExtendedError, Server, ServerOptions, Socket } from "socket.io";
import { signedIn, type Caller, type Session } from "@/lib/platform/command/access";
import { asGameError, describeError } from "@/lib/platform/failure";
import { localeOf, requireOwnOrigin, toHeaders } from "@/lib/platform/http/request";
import { EVERYONE } from "@/lib/platform/news/define";
import type { Runtime } from "@/lib/platform/runtime";
import { Attention } from "./attention";

interface SocketData {
  attention: Attention;
  headers: Headers;
  caller: Caller;
  session: Session | null;
}

export type GameServer = Server<DefaultEventsMap, DefaultEventsMap, DefaultEventsMap, SocketData>;
export type GameSocket = Socket<DefaultEventsMap, DefaultEventsMap, DefaultEventsMap, SocketData>;

/** A browser sends its cookie with a socket that any site opens, so the origin must be ours. */
export function allowRequest(runtime: Runtime): ServerOptions["allowRequest"] {
  return (request, answer) => {
    // JSONP is loaded by a script tag, which names no origin.
    if (new URL(request.url ?? "", "http://banda").searchParams.has("j")) return answer("No JSONP", false);
    try {
      requireOwnOrigin(toHeaders(request), runtime.config.publicUrl);
    } catch {
      return answer("Foreign origin", false);
    }
    answer(null, true);
  };
}

export function admitSocket(runtime: Runtime): (socket: GameSocket, next: (error?: ExtendedError) => void) => void {
  return async (socket, next) => {
    const headers = toHeaders(socket.handshake);
    try {
      const caller = await signedIn.admit(await runtime.game.identify(runtime, headers), runtime.db);
      await runtime.limits.spend("connect", caller.accountId);
      const session = await runtime.game.readSession(runtime, headers);
      socket.data = { headers, caller, session, attention: new Attention() };
      next();
    } catch (error) {
      const failure = describeError(asGameError(error, runtime.log), localeOf(headers));
      next(Object.assign(new Error(failure.message), { data: failure }));
    }
  };
}

/** News is addressed to clubs, accounts or everyone. Those are the only rooms, so no membership can go stale. */
export function joinRooms(socket: GameSocket): void {
  const { accountId, clubId } = socket.data.caller;
  void socket.join([EVERYONE, accountId, clubId].filter((id) => id !== undefined));
}
