import type { z } from "zod";
import type { allianceCommands, allianceQueries } from "@/lib/alliances";
import type { duelCommands, duelQueries } from "@/lib/duels";
import type { groundCommands, groundQueries } from "@/lib/ground";
import type { matchCommands } from "@/lib/match";
import { isGameError, perform, type Context } from "@/lib/platform";
import { named } from "@/lib/platform/command/lookup";
import type { tradingCommands } from "@/lib/trading";
import type { worldCommands } from "@/lib/world";
import type { stallCommands } from "./market";

type ByName<List extends readonly { name: string }[]> = { [One in List[number] as One["name"]]: One };
type Commands = ByName<
  [
    ...typeof matchCommands,
    ...typeof groundCommands,
    ...typeof allianceCommands,
    ...typeof tradingCommands,
    ...typeof stallCommands,
    ...typeof duelCommands,
    ...typeof worldCommands,
  ]
>;
type Queries = ByName<[...typeof groundQueries, ...typeof allianceQueries, ...typeof duelQueries]>;

export type Seen<Name extends keyof Queries> = Awaited<ReturnType<Queries[Name]["run"]>>;

/** A club at the controls: it sends a person's commands and reads a person's views, under the same checks. */
export interface Agent {
  readonly context: Context;
  readonly clubId: string;
  /** A refusal gives nothing back, and leaves no trace. */
  try<Name extends keyof Commands>(
    name: Name,
    input: z.input<Commands[Name]["input"]>,
  ): Promise<Awaited<ReturnType<Commands[Name]["run"]>> | undefined>;
  see<Name extends keyof Queries>(name: Name, input: z.input<Queries[Name]["input"]>): Promise<Seen<Name>>;
}

/** A command may write before it refuses. For a person that ends the transaction; here the turn goes on. */
async function unlessRefused(context: Context, work: (context: Context) => Promise<unknown>): Promise<unknown> {
  const news: (() => void)[] = [];
  const trial: Context = {
    ...context,
    tell: (...message) => void news.push(() => context.tell(...message)),
    atomically: (inner) => inner(trial),
  };
  await context.db.$write`SAVEPOINT trial`;
  try {
    const result = await work(trial);
    for (const tell of news) tell();
    return result;
  } catch (error) {
    // Bad input is a fault in the computer club, which must be heard of.
    if (!isGameError(error) || error.status === 400) throw error;
    context.runtime.log.debug({ code: error.code }, "a computer club was refused");
    await context.db.$write`ROLLBACK TO SAVEPOINT trial`;
    return undefined;
  }
}

export function agentFor(context: Context, clubId: string): Agent {
  const { commands, queries } = context.runtime.game;
  const see = async (name: string, input: unknown): Promise<unknown> => {
    const query = named(queries, name);
    return query.run(context, await query.access.admit({ clubId }, context.db), query.input.parse(input));
  };
  const attempt = (name: string, input: unknown): Promise<unknown> => {
    const command = named(commands, name);
    return unlessRefused(context, (trial) => perform(trial, command, { clubId }, input));
  };
  return { context, clubId, try: attempt as Agent["try"], see: see as Agent["see"] };
}
