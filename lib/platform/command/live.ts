import { isConflict } from "../conflict";
import { reader } from "../context";
import type { Runtime } from "../runtime";
import { rateLimitKey, type Caller, type Session } from "./access";
import type { Command } from "./define";
import { carryOut } from "./execute";

/** Who holds a socket: as last seen, by the session in its cookie, and as things stand now. */
interface Sender {
  readonly lastSeen: Caller;
  readonly session: Session | null;
  identify(): Promise<Caller>;
}

async function tryShortcut(runtime: Runtime, command: Command, sender: Sender, rawInput: unknown): Promise<unknown> {
  const { session, lastSeen } = sender;
  // A cookie's life is counted on the machine's own clock, as next-auth counts it.
  if (!command.shortcut || !lastSeen.clubId || !session || session.expiresAt <= Date.now()) return undefined;
  const input = command.input.safeParse(rawInput);
  if (!input.success) return undefined;
  try {
    return await command.shortcut(reader(runtime), { clubId: lastSeen.clubId, session }, input.data);
  } catch (error) {
    if (isConflict(error)) return undefined;
    throw error;
  }
}

/** The path of a command that came down a socket: its shortcut if that will do, and else the path of any other. */
export async function executeLive(
  runtime: Runtime,
  command: Command,
  sender: Sender,
  rawInput: unknown,
): Promise<unknown> {
  await runtime.limits.spend(command.rateLimit ?? "command", rateLimitKey(sender.lastSeen));
  const quick = await tryShortcut(runtime, command, sender, rawInput);
  return quick ?? carryOut(runtime, command, await sender.identify(), rawInput);
}
