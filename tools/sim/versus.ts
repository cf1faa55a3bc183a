import { seededRandom } from "@/lib/platform/rules/random";
import { UsageError, type Subcommand } from "../program";
import { DIFFERENCES, STATISTICS, type Difference, type Showing } from "./differences";
import { generateSide } from "./fixtures";
import { headToHead, pointsOf } from "./head-to-head";
import { MATCH_OPTIONS, readMatchOptions, type MatchOptions } from "./options";

const MATCHES_A_PAIR = 10;
const COLUMNS = ["won %", "lost %", "goals", "against", "chances", "against", "its", "theirs"];

export const versus: Subcommand = {
  usage: `versus [${Object.keys(DIFFERENCES).join("|")}|ROW]… ${MATCH_OPTIONS}`,
  summary: "Plays a side against one that differs in one thing, on neutral ground. ROW is a row's name: line=high.",
  run(args) {
    const firstOption = [...args, "-"].findIndex((arg) => arg.startsWith("-"));
    const options = readMatchOptions(args.slice(firstOption));
    const differences = (firstOption === 0 ? ["level"] : args.slice(0, firstOption)).flatMap(named);
    if (!options.json) console.log(row("", COLUMNS, "statistic"));
    for (const difference of differences) {
      const { name, shows } = difference;
      const figures = compare(difference, options);
      const cells = Object.values(figures).map((value) => value.toFixed(value < 10 ? 2 : 1));
      console.log(options.json ? JSON.stringify({ name, statistic: shows, ...figures }) : row(name, cells, shows));
    }
  },
};

function named(name: string): Difference[] {
  const groups = Object.entries(DIFFERENCES);
  const found = groups.flatMap(([group, rows]) => rows.filter((one) => name === group || name === one.name));
  if (found.length > 0) return found;
  throw new UsageError(`There is no "${name}" to compare. Try ${Object.keys(DIFFERENCES).join(", ")}.`);
}

function row(name: string, cells: readonly string[], statistic: string): string {
  return `${name.padEnd(20)}${cells.map((cell) => cell.padStart(8)).join("")}  ${statistic}`;
}

function* matchesOf(
  { gap = 0, change = (sheet) => sheet, opponent = (sheet) => sheet }: Difference,
  { level, seed, count }: MatchOptions,
): Generator<[Showing, Showing]> {
  for (let pair = 0; pair * MATCHES_A_PAIR < count; pair++) {
    // Equal sides are twins, so that only the change tells them apart.
    const ours = change(generateSide(seededRandom(seed, pair), level + gap / 2, "ours").sheet);
    const theirs = opponent(generateSide(seededRandom(seed, gap ? -1 - pair : pair), level - gap / 2, "theirs").sheet);
    const end = Math.min(count, (pair + 1) * MATCHES_A_PAIR);
    for (let turn = pair * MATCHES_A_PAIR; turn < end; turn++) yield headToHead(seed, turn, ours, theirs);
  }
}

function compare(difference: Difference, options: MatchOptions): Record<string, number> {
  const won = (showing: Showing): number[] => [pointsOf(showing) === 3 ? 100 : 0, 1];
  const measures = [won, STATISTICS.goals, STATISTICS["chances made"], STATISTICS[difference.shows]];
  const names = ["won", "lost", "goals", "conceded", "chances", "chancesAgainst", "its", "theirs"];
  const totals = names.map((name) => ({ name, sum: 0, outOf: 0 }));
  for (const sides of matchesOf(difference, options)) {
    const readings = measures.flatMap((measure) => sides.map(measure));
    totals.forEach((total, place) => {
      total.sum += readings[place]?.[0] ?? 0;
      total.outOf += readings[place]?.[1] ?? 0;
    });
  }
  return Object.fromEntries(totals.map(({ name, sum, outOf }) => [name, outOf > 0 ? sum / outOf : 0]));
}
