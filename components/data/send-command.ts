import { runCommand } from "@/app/_server/run-command";
import type { CommandName } from "@/lib/game/types";
import { QUIET_REFUSAL } from "@/lib/platform/rules/quiet-refusal";

type Reply = Awaited<ReturnType<typeof runCommand>>;

async function post(name: CommandName, input: unknown, key: string | undefined): Promise<Reply> {
  const headers = { "Content-Type": "application/json", [QUIET_REFUSAL]: "1", ...(key && { "Idempotency-Key": key }) };
  const response = await fetch(`/api/commands/${name}`, { method: "POST", headers, body: JSON.stringify(input) });
  const body = await response.json();
  const isDone = response.ok && !response.headers.has(QUIET_REFUSAL);
  return isDone ? { ok: true, result: body } : { ok: false, error: body.error };
}

let latest: Promise<unknown> = Promise.resolve();

/**
 * Fails only if no answer comes. The account's forms use the server action; play goes to the HTTP API, which costs the
 * server far less. Either way a tab's commands go one at a time, so that they apply in the order they were given.
 */
export function sendCommand(name: CommandName, input: unknown, key: string | undefined): Promise<Reply> {
  if (name.startsWith("account.")) return runCommand(name, input, key);
  const reply = latest.then(() => post(name, input, key));
  latest = reply.catch(() => undefined);
  return reply;
}
