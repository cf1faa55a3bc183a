import { mkdir } from "node:fs/promises";
import { oneOf, readOptions, UsageError, wholeNumber, type Subcommand } from "../../program";
import type { Day } from "./census";
import { describe, giveVerdicts, saveCharts, summary } from "./report";

export const world: Subcommand = {
  usage:
    "world [--clubs 10] [--computers 12] [--days 7] [--seed 1] [--matches engine|model] [--turn-hours 4] " +
    "[--database POSTGRES_URL [--keep NAME]] [--charts FOLDER] [--json]",
  summary: "Bots and computer clubs play a whole world through the real commands, on a fast clock. One line a day",
  async run(args) {
    const { seed, json, keep, charts, ...options } = readOptions(args, {
      clubs: { type: "string", default: "10" },
      computers: { type: "string", default: "12" },
      days: { type: "string", default: "7" },
      seed: { type: "string", default: "1" },
      matches: { type: "string", default: "engine" },
      "turn-hours": { type: "string", default: "4" },
      database: { type: "string" },
      keep: { type: "string" },
      charts: { type: "string" },
      json: { type: "boolean", default: false },
    });
    const cast = {
      clubs: wholeNumber("clubs", options.clubs, 1, 5000),
      computers: wholeNumber("computers", options.computers, 0, 1000),
      turnHours: wholeNumber("turn-hours", options["turn-hours"], 0, 168),
      matches: oneOf("matches", options.matches, ["engine", "model"]),
      seed,
    };
    const days = wholeNumber("days", options.days, 1, 1000);
    if (keep !== undefined && !options.database)
      throw new UsageError("--keep needs --database, the server to keep it on.");
    if (keep !== undefined && !/^[a-z0-9_]{1,40}$/.test(keep)) {
      throw new UsageError(`--keep must be up to 40 small letters, digits and underscores, not "${keep}".`);
    }
    if (charts !== undefined) {
      await mkdir(charts, { recursive: true }).catch((error: Error) => {
        throw new UsageError(`--charts must be a folder that can be made: ${error.message}`);
      });
    }
    // The other simulations need no database, and shouldn't wait for its driver to load.
    const [{ freshDatabase }, { playWorld }] = await Promise.all([import("../../fresh-database"), import("./play")]);
    const database = await freshDatabase(options.database, keep && `banda_sim_${keep}`);
    const run: Day[] = [];
    try {
      for await (const day of playWorld(cast, days, { ...database, isPostgres: options.database !== undefined })) {
        run.push(day);
        console.log(json ? JSON.stringify(day) : describe(day));
      }
    } finally {
      await database.drop();
    }
    if (charts !== undefined) await saveCharts(run, charts);
    // With --json, the output is one line a day and nothing else.
    if (json) return;
    console.log(summary(run).join("\n"));
    giveVerdicts(run);
  },
};
