import { seededRandom } from "@/lib/platform/rules/random";
import { UsageError, type Subcommand } from "../program";
import { DIFFERENCES, type Difference } from "./differences";
import { generateSide } from "./fixtures";
import { headToHead } from "./head-to-head";
import { MATCH_OPTIONS, readMatchOptions, type MatchOptions } from "./options";
import { estimate, figure, STATISTICS, type Estimate, type Showing, type Statistic } from "./statistics";

const MATCHES_A_PAIR = 10;
const COLUMNS = {
  won: "won %",
  lost: "lost %",
  goals: "goals",
  conceded: "conceded",
  chances: "chances made",
  chancesAgainst: "chances allowed",
} satisfies Record<string, Statistic>;
const HEADINGS = ["won %", "lost %", "goals", "against", "chances", "against"];

export const versus: Subcommand = {
  usage: `versus [${Object.keys(DIFFERENCES).join("|")}|ROW]… ${MATCH_OPTIONS}`,
  summary: "Plays a side against one that differs in one thing, on neutral ground. ROW is a row's name: line=high.",
  run(args) {
    const firstOption = [...args, "-"].findIndex((arg) => arg.startsWith("-"));
    const options = readMatchOptions(args.slice(firstOption));
    const differences = (firstOption === 0 ? ["level"] : args.slice(0, firstOption)).flatMap(named);
    const unchanged = [...matchesOf({}, options)].flat();
    if (!options.json) console.log(row("", HEADINGS, "statistic: unchanged → changed ± standard error of the gap"));
    for (const difference of differences) {
      const { name, shows } = difference;
      const played = [...matchesOf(difference, options)];
      const [ours, theirs] = [played.map(([our]) => our), played.map(([, their]) => their)];
      const figures = Object.entries(COLUMNS).map(([key, column]) => [key, measure(ours, column).value] as const);
      const effects = shows.map((statistic) => {
        const [usual, its] = [measure(unchanged, statistic), measure(ours, statistic)];
        return { statistic, usual: usual.value, its: its.value, error: Math.hypot(usual.error, its.error) };
      });
      if (options.json) {
        const first = { ...effects[0], theirs: measure(theirs, shows[0]).value };
        console.log(JSON.stringify({ name, ...Object.fromEntries(figures), ...first, effects }));
      } else {
        const told = effects.map(
          (one) => `${one.statistic}: ${figure(one.usual)} → ${figure(one.its)} ± ${figure(one.error)}`,
        );
        console.log(
          row(
            name,
            figures.map(([, value]) => figure(value)),
            told.join("; "),
          ),
        );
      }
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
  { gap = 0, change = (sheet) => sheet, opponent = (sheet) => sheet }: Partial<Difference>,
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

function measure(showings: readonly Showing[], statistic: Statistic): Estimate {
  return estimate(showings.map((showing) => STATISTICS[statistic](showing)));
}
