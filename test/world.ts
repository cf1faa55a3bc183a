import { encode } from "next-auth/jwt";
import { afterEach, beforeEach, expect, inject } from "vitest";
import { beginCareer } from "@/lib/career/seasons";
import { game as realGame, prepareWorld } from "@/lib/game";
import type { CommandInput, CommandName, CommandResult, QueryInput, QueryName, View } from "@/lib/game/types";
import type { Caller } from "@/lib/platform";
import { ask } from "@/lib/platform/command/ask";
import { execute } from "@/lib/platform/command/execute";
import { named } from "@/lib/platform/command/lookup";
import { readConfig } from "@/lib/platform/config";
import type { Game } from "@/lib/platform/game";
import { runReadyJobs } from "@/lib/platform/jobs/worker";
import { auditLedger } from "@/lib/platform/ledger/audit";
import { realInstant } from "@/lib/platform/rules/time";
import { openRuntime, type Runtime } from "@/lib/platform/runtime";
import { withConnection } from "@/server/database/connection";
import { stopServices } from "./services";

export const PASSWORD = "a long enough password";
const START = Date.UTC(2030, 2, 30, 12);

interface WorldOptions {
  /** Settings, as the environment would give them. There are no computer clubs unless asked for. */
  readonly settings?: Record<string, string>;
  /** Commands, jobs or handlers of the test's own, beside the game's. */
  readonly extra?: Partial<Pick<Game, "commands" | "jobs" | "handlers">>;
  /** Clubs are founded without a league of rivals, which is most of what founding costs. */
  readonly withoutCareers?: boolean;
}

const VACUUM_EVERY = 25;
let emptied = 0;

/** Deleting, with keys and triggers off, is many times quicker than truncating a hundred small tables. */
export function emptyDatabase() {
  return withConnection(inject("databaseUrl"), async (client) => {
    const { rows } = await client.query(
      `SELECT string_agg(format('DELETE FROM %I;', tablename), ' ') AS deletions FROM pg_tables
       WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`,
    );
    await client.query(`BEGIN; SET LOCAL session_replication_role = replica; ${rows[0].deletions} COMMIT`);
    if (++emptied % VACUUM_EVERY === 0) await client.query("VACUUM");
  });
}

/** Gives each test of a file a new world in the real database, on a clock that stands still until it is moved. */
export function useWorld({ settings = {}, extra = {}, withoutCareers = false }: WorldOptions = {}) {
  let now = START;
  let people = 0;
  let open: Runtime[] = [];
  const handlers = realGame.handlers.filter((handler) => !withoutCareers || handler !== beginCareer);
  const game: Game = {
    ...realGame,
    commands: [...realGame.commands, ...(extra.commands ?? [])],
    jobs: [...realGame.jobs, ...(extra.jobs ?? [])],
    handlers: [...handlers, ...(extra.handlers ?? [])],
  };

  /** Another process of the same world, with its own pool. */
  async function start(changed: Record<string, string> = {}) {
    const defaults = {
      WORLD_SEED: "test",
      COMPUTER_CLUBS: "0",
      COMPUTER_TURN_HOURS: "0",
      LOG_LEVEL: "error",
      RATE_LIMIT_SCALE: "1000",
    };
    const runtime = await openRuntime({
      config: readConfig({
        ...defaults,
        DATABASE_URL: process.env.TEST_DATABASE_URL && inject("databaseUrl"),
        ...settings,
        ...changed,
      }),
      databaseUrl: inject("databaseUrl"),
      threadFile: inject("threadFile"),
      clock: { now: () => realInstant(now) },
      game,
    });
    open.push(runtime);
    await prepareWorld(runtime);
    return runtime;
  }

  async function closeAll() {
    await Promise.all(open.map((runtime) => runtime.close()));
    open = [];
  }

  function as<Who extends Caller>(caller: Who) {
    return {
      ...caller,
      do: <Name extends CommandName>(name: Name, input?: CommandInput<Name>, key?: string) =>
        execute(world.runtime, named(game.commands, name), caller, input ?? {}, key) as Promise<CommandResult<Name>>,
      ask: <Name extends QueryName>(name: Name, input?: QueryInput<Name>) =>
        ask(world.runtime, named(game.queries, name), caller, input ?? {}) as Promise<View<Name>>,
      /** A Cookie header, as next-auth would set it. */
      cookie: async () =>
        `next-auth.session-token=${await encode({ token: { sub: caller.accountId, sessionVersion: 1 }, secret: world.runtime.secret })}`,
    };
  }

  const world = {
    runtime: undefined as unknown as Runtime,
    start,
    as,
    get db() {
      return world.runtime.db;
    },
    get now() {
      return realInstant(now);
    },
    /** Moves the real clock, and runs no job. */
    pass(milliseconds: number) {
      now += milliseconds;
    },
    /** Does what the worker would, until nothing more is due. */
    async runJobs() {
      while ((await runReadyJobs(world.runtime)) > 0);
    },
    async restart(changed?: Record<string, string>) {
      await closeAll();
      world.runtime = await start(changed);
    },
    async account() {
      const number = ++people;
      const email = `person${number}@example.org`;
      const { id } = await as({}).do("account.create", { name: `Person ${number}`, email, password: PASSWORD });
      return as({ accountId: id, email });
    },
    /** Someone signed up, with a club. */
    async club(clubName?: string) {
      const account = await world.account();
      const { id } = await account.do("club.found", {
        managerName: "Coach",
        clubName: clubName ?? `Club ${account.email}`,
      });
      return as({ accountId: account.accountId, email: account.email, clubId: id });
    },
  };

  beforeEach(async () => {
    now = START;
    people = 0;
    await emptyDatabase();
    world.runtime = await start();
  });
  afterEach(async () => {
    await stopServices();
    const problems = await auditLedger(world.db);
    await closeAll();
    expect(problems).toEqual([]);
  });
  return world;
}

export type World = ReturnType<typeof useWorld>;
export type Person = Awaited<ReturnType<World["club"]>>;
