import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { oneOf, readOptions, UsageError, wholeNumber, type Subcommand } from "../../program";
import { STYLE_NAMES, STYLES } from "./bots/styles";
import type { Day } from "./census";
import { chartsOf } from "./charts";
import { dayReached, DAYS_JUDGED, judge, meanOf } from "./verdicts";

function describe({ day, phase, people, computers, life, beginner }: Day): string {
  const side = ({ population, supporters, awayDays, challenges }: Day["people"]): string =>
    `median population ${population.median}, ${supporters} supporters, ${awayDays} away days, ${challenges} challenges`;
  return [
    `Day ${day} (${phase}): ${life.allied}% allied, ${life.alliances} alliances, ${life.wars} wars`,
    `  people:    ${side(people)}`,
    `  computers: ${side(computers)}`,
    `  the idle beginner: ${beginner.gold} gold in store, attacked ${beginner.attackedByComputers} times by computers`,
  ].join("\n");
}

function summary(run: readonly Day[]): string[] {
  const goals = ["5", "10", "everything"];
  const figures = ["population", "worth", "loot", "trophies", "battlePoints", "reputation"] as const;
  const row = (cells: readonly (string | number)[]): string =>
    cells.map((cell) => (typeof cell === "string" || Number.isFinite(cell) ? String(cell) : "-").padStart(13)).join("");
  const rows = STYLES.map((style) => [
    STYLE_NAMES[style],
    ...goals.map((goal) => dayReached(run, style, goal)),
    ...figures.map((figure) => meanOf(run.at(-1), style, (bot) => bot[figure])),
  ]).map((cells) => cells.map((cell) => (typeof cell === "string" ? cell : Math.round(cell))));
  return ["", row(["", "Clubhouse 5", "Clubhouse 10", "everything", ...figures]), ...rows.map(row), ""];
}

/** A claim that fails makes the command fail. */
function giveVerdicts(run: readonly Day[]): void {
  if (run.length < DAYS_JUDGED || (run[0]?.bots.length ?? 0) < STYLES.length) {
    return console.log(`Verdicts need ${DAYS_JUDGED} days and at least ${STYLES.length} clubs.`);
  }
  for (const { claim, holds, evidence } of judge(run)) {
    console.log(`${holds ? "HOLDS" : "FAILS"}  ${claim}: ${evidence}`);
    if (!holds) process.exitCode = 1;
  }
}

async function saveCharts(run: readonly Day[], folder: string): Promise<void> {
  for (const [name, picture] of Object.entries(chartsOf(run)))
    await writeFile(path.join(folder, `${name}.svg`), picture);
}

export const world: Subcommand = {
  usage:
    "world [--clubs 10] [--computers 12] [--days 7] [--seed 1] [--matches engine|model] [--turn-hours 4] [--database POSTGRES_URL [--keep NAME]] [--charts FOLDER] [--json]",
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
