import { text } from "node:stream/consumers";
import { z } from "zod";
import { standings, type Result, type Standing, type TieBreak } from "@/lib/career/rules/standings";
import { readOptions, UsageError, type Subcommand } from "../program";

const MOST_GOALS = 1_000_000;
const LINE_SHAPE = '{"home": "A", "away": "B", "homeGoals": 2, "awayGoals": 1}';

const team = z.string("must be a team's name, as text").regex(/\S/, "must not be blank");
const NOT_GOALS = `must be a whole number from 0 to ${MOST_GOALS}`;
const goals = z.int(NOT_GOALS).min(0, NOT_GOALS).max(MOST_GOALS, NOT_GOALS);
const resultSchema = z
  .object({ home: team, away: team, homeGoals: goals, awayGoals: goals }, `must be an object such as ${LINE_SHAPE}`)
  .refine(({ home, away }) => home !== away, "has a team playing itself");

export const table: Subcommand = {
  usage: "table [--json] < results",
  summary: `Prints the standings for results on standard input, one a line: ${LINE_SHAPE}`,
  async run(args) {
    const options = readOptions(args, { json: { type: "boolean" } });
    if (process.stdin.isTTY) throw new UsageError(`Pipe the results in, one a line: ${LINE_SHAPE}`);
    const results = readResults(await text(process.stdin));
    const teams = [...new Set(results.flatMap(({ home, away }) => [home, away]))];
    const rows = standings(teams.sort(new Intl.Collator("ca").compare), results);
    for (const line of options.json ? rows.map((row) => JSON.stringify(row)) : readable(rows)) console.log(line);
  },
};

export function readResults(input: string): Result[] {
  return input.split("\n").flatMap((untrimmed, index) => {
    // Trimming also takes off a carriage return and a byte order mark.
    const line = untrimmed.trim();
    return line === "" ? [] : readResult(line, index + 1);
  });
}

function readResult(line: string, lineNumber: number): Result {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    throw new UsageError(`Line ${lineNumber} is not JSON. Each line must look like ${LINE_SHAPE}.`);
  }
  const { data, error } = resultSchema.safeParse(json);
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => `${path.join(".") || "it"} ${message}`);
  throw new UsageError(`Line ${lineNumber}: ${[...new Set(faults)].join("; ")}.`);
}

const COLUMNS = Object.entries({
  P: "played",
  W: "won",
  D: "drawn",
  L: "lost",
  GF: "goalsFor",
  GA: "goalsAgainst",
  GD: "goalDifference",
  Pts: "points",
} as const);

const TIE_BREAK_NOTES: Record<TieBreak, string> = {
  headToHeadPoints: "ahead on head-to-head points",
  headToHeadGoals: "ahead on head-to-head goal difference",
  goalDifference: "ahead on goal difference",
  goalsFor: "ahead on goals scored",
  alphabet: "level in everything: alphabetical order",
};

function readable(rows: readonly Standing[]): string[] {
  if (rows.length === 0) return ["No results were given."];
  const width = rows.reduce((widest, row) => Math.max(widest, row.team.length), "Team".length);
  const line = (place: string, name: string, figures: readonly (string | number)[], note = ""): string =>
    `${place.padStart(3)}  ${name.padEnd(width)}${figures.map((figure) => ` ${String(figure).padStart(4)}`).join("")}  ${note}`.trimEnd();
  const headings = COLUMNS.map(([heading]) => heading);
  const figuresOf = (row: Standing): number[] => COLUMNS.map(([, field]) => row[field]);
  return [
    line("#", "Team", headings),
    ...rows.map((row) =>
      line(`${row.position}`, row.team, figuresOf(row), row.aheadBy ? TIE_BREAK_NOTES[row.aheadBy] : ""),
    ),
  ];
}
