import { setTimeout as pause } from "node:timers/promises";
import { SECOND } from "@/lib/platform/rules/time";
import { SEATS } from "@/lib/trading/rules/tables/balance";
import { readOptions, wholeNumber, type Subcommand } from "../program";
import type { RemoteCoach } from "../remote-coach";
import { BusyTable } from "./busy-table";
import { withHeapGauge, type HeapGauge } from "./heap";
import { latencies } from "./latency";
import { GAME_OPTIONS, withRunningGame, type RunningGame } from "./running-game";

const TARGET = { p95Ms: 50, kilobytesATable: 1000 };
const MOVES_A_SECOND_AT_EACH_OF_MANY = 2;
/** Dealing and playing must fit in one half. */
const MOST_SECONDS = 30;
const WARM_UP = { times: 3, seconds: 5 };

interface Load {
  readonly tables: number;
  /** Moves a second at each. */
  readonly rate: number;
  readonly seconds: number;
}

/** Sends on the beat, whether or not the last move has been answered. Gives the seconds that it all took. */
async function drive(tables: readonly BusyTable[], { rate, seconds }: Load): Promise<number> {
  const [start, gap] = [performance.now(), SECOND / (rate * tables.length)];
  const beats = Array.from({ length: rate * seconds }, () => tables).flat();
  await Promise.all(
    beats.map(async (table, beat) => {
      const dueAt = start + beat * gap;
      await pause(Math.ceil(dueAt - performance.now()));
      await table.move(Math.min(dueAt, performance.now()));
    }),
  );
  return Math.max(seconds, (performance.now() - start) / SECOND);
}

/** Takes its people from `coaches` and leaves its tables open, so that the heap has grown by those tables alone. */
async function measure(game: RunningGame, heap: HeapGauge, coaches: RemoteCoach[], load: Load): Promise<object> {
  const tables: BusyTable[] = [];
  while (tables.length < load.tables) {
    tables.push(await BusyTable.open(game, coaches.splice(0, SEATS)));
  }
  for (const table of tables) await table.deal();
  const took = await drive(tables, load);
  const kilobytesATable = Math.round((await heap.growth()) / 1000 / tables.length);
  const times = (await Promise.all(tables.map((table) => table.times()))).flat();
  const { p95Ms, ...others } = latencies(times);
  return {
    database: game.database,
    tables: tables.length,
    moves: times.length,
    movesASecond: Math.round(times.length / took),
    p95Ms,
    ...others,
    kilobytesATable,
    meetsTarget: p95Ms < TARGET.p95Ms && kilobytesATable < TARGET.kilobytesATable,
  };
}

export const tables: Subcommand = {
  usage: "tables [--rate 200] [--tables 50] [--seconds 15] [--postgres SERVER_URL] [--json]",
  summary:
    "Starts a game and plays over sockets: one table at --rate moves a second, then --tables tables at 2 each. " +
    "With --postgres or DATABASE_URL it uses a scratch database on that server.",
  async run(args) {
    const options = readOptions(args, {
      ...GAME_OPTIONS,
      rate: { type: "string", default: "200" },
      tables: { type: "string", default: "50" },
      seconds: { type: "string", default: "15" },
    });
    const seconds = wholeNumber("seconds", options.seconds, 1, MOST_SECONDS);
    const one = { tables: 1, rate: wholeNumber("rate", options.rate, 1, 900), seconds };
    const many = {
      tables: wholeNumber("tables", options.tables, 1, 200),
      rate: MOVES_A_SECOND_AT_EACH_OF_MANY,
      seconds,
    };
    const postgres = options.postgres ?? (process.env.DATABASE_URL || undefined);
    const figures = await withHeapGauge((heap) =>
      withRunningGame({ postgres, settings: heap.settings }, async (game) => {
        const coaches = await game.signUp((WARM_UP.times + one.tables + many.tables) * SEATS);
        // What a process fills once, such as Prisma's record of its last 100 statements, belongs to no one table.
        for (let round = 0; round < WARM_UP.times; round++)
          await measure(game, heap, coaches, { ...one, seconds: WARM_UP.seconds });
        return [await measure(game, heap, coaches, one), await measure(game, heap, coaches, many)];
      }),
    );
    if (options.json) figures.forEach((line) => console.log(JSON.stringify(line)));
    else console.table(figures);
  },
};
