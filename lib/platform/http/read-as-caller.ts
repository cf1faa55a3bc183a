import { isDeepStrictEqual } from "node:util";
import type { Caller } from "../command/access";
import { Recent } from "../rules/recent";
import type { Runtime } from "../runtime";

/** By the cookies that they sent. */
const lastCallers = new Recent<Caller>(10_000);
/** Several times the game's own. A caller who sends more is not worth the memory. */
const LONGEST_COOKIES = 2000;

/**
 * Reads something for whoever sent a request. They are nearly always who they were last time, so the reading sets out
 * together with the check of that, and is thrown away if they aren't. It must therefore change nothing.
 */
export async function readAsCaller<View>(
  runtime: Runtime,
  headers: Headers,
  read: (caller: Caller) => Promise<View>,
): Promise<View> {
  const cookies = headers.get("cookie") ?? "";
  const expected = lastCallers.get(cookies);
  const early = expected?.accountId ? read(expected) : undefined;
  early?.catch(() => undefined);
  const caller = await runtime.game.identify(runtime, headers);
  if (early && isDeepStrictEqual(caller, expected)) return early;
  if ((caller.accountId ?? expected) && cookies.length <= LONGEST_COOKIES) lastCallers.set(cookies, caller);
  return read(caller);
}
