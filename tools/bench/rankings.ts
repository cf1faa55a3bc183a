import { setTimeout as pause } from "node:timers/promises";
import type pg from "pg";
import { MAX_LEVEL } from "@/lib/ground/rules/balance";
import { LINES_PER_PAGE } from "@/lib/rankings/rules/balance";
import { withConnection } from "@/server/database/connection";
import { readOptions, wholeNumber, type Subcommand } from "../program";
import { crowd } from "./crowd";
import { latencies } from "./latency";
import { GAME_OPTIONS, withRunningGame } from "./running-game";

const PAGES_TIMED = 20;
const LOOK_EVERY_MS = 20;

/** Has a tenth of the clubs build, ages them and the rankings, and times the worker from the job falling due until it is done. */
async function timeUpdate(client: pg.Client, hours: number): Promise<number> {
  await client.query(`
    UPDATE "Building" SET level = least(level + 1, ${MAX_LEVEL})
    WHERE kind = 'stadium' AND hashtext("groundId" || ${hours}) % 10 = 0;
    UPDATE "Club" SET "foundedAt" = "foundedAt" - ${hours} * interval '1 hour';
    UPDATE "RankingHistory" SET hours = ARRAY(SELECT unnest(hours) - ${hours});
    UPDATE "RankingEdition" SET hour = hour - ${hours};
    ANALYZE`);
  await client.query(`UPDATE "Job" SET "dueAt" = now() WHERE name = 'rankings.update'`);
  const start = performance.now();
  while ((await client.query(`SELECT FROM "RankingEdition" WHERE hour >= 0`)).rowCount === 0) {
    const { rows } = await client.query<{ error: string }>(`SELECT "lastError" AS error FROM "Job" WHERE attempts > 0`);
    if (rows[0]) throw new Error(rows[0].error);
    await pause(LOOK_EVERY_MS);
  }
  return Math.round(performance.now() - start);
}

export const rankings: Subcommand = {
  usage: "rankings [--clubs 24000] [--postgres SERVER_URL] [--json]",
  summary: "Starts a game, fills it with clubs and alliances, and times the rankings' update and their pages.",
  async run(args) {
    const options = readOptions(args, { ...GAME_OPTIONS, clubs: { type: "string", default: "24000" } });
    const clubs = wholeNumber("clubs", options.clubs, 1, 100_000);
    const figures = await withRunningGame(options, async (game) => {
      const [reader] = await game.signUp(1);
      if (!reader) throw new Error("Nobody signed up");
      await reader.do("alliance.found", { name: "Benchmark", tag: "BNCH" });
      const updates = await withConnection(game.databaseUrl, async (client) => {
        await crowd(client, clubs);
        const firstUpdateMs = await timeUpdate(client, 1);
        return { firstUpdateMs, updateMs: await timeUpdate(client, 2), dayEndUpdateMs: await timeUpdate(client, 48) };
      });
      const times = [];
      for (let turn = 1; turn <= PAGES_TIMED; turn++) {
        const start = performance.now();
        await reader.ask("rankings.table", { page: Math.ceil((clubs * turn) / PAGES_TIMED / LINES_PER_PAGE) });
        times.push(performance.now() - start);
      }
      return { database: game.database, clubs, ...updates, medianPageMs: latencies(times).p50Ms };
    });
    if (options.json) console.log(JSON.stringify(figures));
    else console.table(figures);
  },
};
