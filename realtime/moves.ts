import { rateLimitKey, type Caller } from "@/lib/platform/command/access";
import { executeLive } from "@/lib/platform/command/live";
import { parseInput } from "@/lib/platform/command/parse";
import { missing, tooFast } from "@/lib/platform/errors";
import { asGameError, describeError } from "@/lib/platform/failure";
import { localeOf } from "@/lib/platform/http/request";
import { refresh } from "@/lib/platform/news/define";
import { SECOND } from "@/lib/platform/rules/time";
import type { Runtime } from "@/lib/platform/runtime";
import { showingInput } from "./attention";
import type { GameSocket } from "./handshake";

const MAX_WAITING_MOVES = 1000;

/** Answers every message from a socket. Its moves run one after another, in the order it sent them. */
export function serveMoves(runtime: Runtime, socket: GameSocket): void {
  const { game } = runtime;
  const { headers, session } = socket.data;
  const identify = (): Promise<Caller> => game.identify(runtime, headers);
  let line: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  async function show(input: unknown): Promise<object> {
    await runtime.limits.spend("move", rateLimitKey(socket.data.caller));
    const queries = socket.data.attention.show(parseInput(showingInput, input).features);
    if (queries.length > 0) socket.emit(refresh.name, { queries });
    return { ok: true };
  }

  async function play(event: string, input: unknown): Promise<object> {
    if (event === "showing") return show(input);
    const command = Object.hasOwn(game.moves, event) ? game.moves[event] : undefined;
    if (!command) throw missing("common.unknownName", { name: event.slice(0, 80) });
    const result = await executeLive(runtime, command, { lastSeen: socket.data.caller, session, identify }, input);
    return { ...(result as object), ok: true };
  }

  async function playInTurn(event: string, input: unknown): Promise<object> {
    if (waiting >= MAX_WAITING_MOVES) throw tooFast("common.rateLimited", SECOND);
    waiting++;
    const turn = line.then(() => play(event, input)).finally(() => waiting--);
    line = turn.catch(() => undefined);
    return turn;
  }

  socket.onAny(async (event: unknown, ...rest: unknown[]) => {
    const acknowledge = typeof rest.at(-1) === "function" ? (rest.pop() as (reply: object) => void) : undefined;
    const reply = await playInTurn(String(event), rest.length === 0 ? {} : rest[0]).catch((error: unknown) => ({
      ok: false,
      error: describeError(asGameError(error, runtime.log), localeOf(headers)),
    }));
    acknowledge?.(reply);
  });
}
