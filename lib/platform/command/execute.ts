import type { z } from "zod";
import { conflict, isConflict, retryOnConflict } from "../conflict";
import { reader, withContext, type Context } from "../context";
import { gameError } from "../errors";
import { catchUp, firstOverdue } from "../jobs/catch-up";
import { catchUpUpstream } from "../jobs/upstream";
import { lockSubjects } from "../locks";
import { realInstant, SECOND } from "../rules/time";
import type { Runtime } from "../runtime";
import { rateLimitKey, type Caller } from "./access";
import type { Command } from "./define";
import { parseInput } from "./parse";
import { claimOf, findReceipt, storeReceipt, type Claim } from "./receipts";

/** Longer than a command usually waits for its locks. */
const LOOK_AHEAD = SECOND;

interface Request {
  readonly command: Command;
  readonly caller: Caller;
  readonly input: unknown;
  readonly claim?: Claim;
}

async function attempt(
  runtime: Runtime,
  { command, caller, input, claim }: Request,
  isRetry: boolean,
): Promise<unknown> {
  const expected = await command.access.admit(caller, runtime.db);
  const subjects = command.subjects(expected, input);
  await catchUpUpstream(runtime, subjects);
  const isUnlocked = command.hot && !claim;
  // Seldom is a job overdue. A command that will find out under its locks need not ask beforehand as well.
  if (isUnlocked || command.prepare || isRetry) await catchUp(runtime, subjects);
  const prepared = await command.prepare?.(reader(runtime), expected, input);
  if (isUnlocked) {
    const run = (): Promise<unknown> =>
      withContext(runtime, reader(runtime), (context) => command.run(context, expected, input, prepared));
    // Within one process they queue instead of racing, so only another process can make one lose.
    return subjects.length > 0 ? runtime.takeTurn(subjects.join(), run) : run();
  }
  return runtime.db.$transaction(async (db) => {
    // While it waits for the lock the caller may lose a rank or move, and another job may come due. A transaction's
    // statements run in the order they were sent, so both are read once it holds the lock.
    const horizon = realInstant(runtime.clock.now() + LOOK_AHEAD);
    const [, soonest, actor] = await Promise.all([
      lockSubjects(db, subjects),
      firstOverdue(db, subjects, horizon),
      (async () => command.access.admit(caller, db))(),
    ]);
    const moment = reader(runtime, db);
    if (command.subjects(actor, input).join() !== subjects.join()) throw conflict();
    const job = moment.now <= horizon ? soonest : await firstOverdue(db, subjects, moment.now);
    if (job && +job.dueAt <= moment.now) throw conflict();
    return withContext(runtime, moment, async (context) => {
      const result = await command.run(context, actor, input, prepared);
      if (claim) await storeReceipt(context, claim, result);
      return result;
    });
  });
}

/** A repeat is rare, so unless the work is slow it is left to fail on storing its receipt, and be rolled back. */
async function attemptOnce(runtime: Runtime, request: Request, claim: Claim, isRetry: boolean): Promise<unknown> {
  const earlier = request.command.prepare && (await findReceipt(runtime.db, claim));
  if (earlier) return earlier.result;
  try {
    return await attempt(runtime, { ...request, claim }, isRetry);
  } catch (error) {
    // A twin of this request may have gone through, and be the very reason for the refusal.
    const twin = await findReceipt(runtime.db, claim);
    if (twin) return twin.result;
    throw error;
  }
}

/** All of a command's path after the rate limit. */
export async function carryOut<Output>(
  runtime: Runtime,
  command: Command<string, z.ZodType, Output>,
  caller: Caller,
  rawInput: unknown,
  idempotencyKey?: string,
): Promise<Output> {
  // A visitor hears "sign in" before anything about the input.
  if (!caller.accountId && !caller.clubId) await command.access.admit(caller, runtime.db);
  const request = { command, caller, input: parseInput(command.input, rawInput) };
  const claim =
    idempotencyKey !== undefined && caller.accountId && !command.answersWithSecret
      ? claimOf(runtime.secret, caller.accountId, idempotencyKey, [command.name, request.input])
      : undefined;
  try {
    return (await retryOnConflict((isRetry) =>
      claim ? attemptOnce(runtime, request, claim, isRetry) : attempt(runtime, request, isRetry),
    )) as Output;
  } catch (error) {
    throw isConflict(error) ? gameError(409, "common.contended") : error;
  }
}

/** The path of every command that came as a server action or over HTTP. */
export const execute: typeof carryOut = async (runtime, command, caller, ...request) => {
  await runtime.limits.spend(command.rateLimit ?? "command", rateLimitKey(caller, command.rateLimit));
  return carryOut(runtime, command, caller, ...request);
};

/** Runs a command for a computer club from inside a job, under the same checks as a person's. */
export async function perform<Input extends z.ZodType, Output>(
  context: Context,
  command: Command<string, Input, Output>,
  caller: Caller,
  rawInput: z.input<Input>,
): Promise<Output> {
  const input = parseInput(command.input, rawInput);
  const actor = await command.access.admit(caller, context.db);
  await lockSubjects(context.db, command.subjects(actor, input));
  return command.run(context, actor, input, await command.prepare?.(context, actor, input));
}
