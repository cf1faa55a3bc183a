import { playMatch } from "@/lib/match/engine";
import type { TeamSheet } from "@/lib/match/rules/sheet";
import type { SideStatistics } from "@/lib/match/rules/statistics";
import { seededRandom } from "@/lib/platform/rules/random";
import { ATTRIBUTES, clampAttribute, type Attribute } from "@/lib/squad/rules/attributes";
import { divisionLevels } from "@/lib/squad/rules/balance";
import { FORMATIONS } from "@/lib/squad/rules/formations";
import { DEFAULT_INSTRUCTIONS, INSTRUCTION_OPTIONS } from "@/lib/squad/rules/instructions";
import { pickLineup } from "@/lib/squad/rules/lineup";
import { oneOf, readOptions, UsageError, wholeNumber, type Subcommand } from "../program";
import { generateSide } from "./fixtures";
import { BANDED_DIVISIONS } from "./match-figures";

const RATING_GAP = 10;
const ATTRIBUTE_RISE = 4;
const MATCHES_A_PAIR = 10;

/** One thing that sets a side apart from its opponent. */
interface Difference {
  name: string;
  gap?: number;
  change?: (sheet: TeamSheet) => TeamSheet;
}

function instructed(name: string, value: string | boolean): Difference {
  const instructions = { ...DEFAULT_INSTRUCTIONS, [name]: value };
  return { name: `${name}=${value}`, change: (sheet) => ({ ...sheet, lineup: { ...sheet.lineup, instructions } }) };
}

function raised(name: Attribute): Difference {
  const change = (sheet: TeamSheet): TeamSheet => ({
    ...sheet,
    players: sheet.players.map(({ attributes, ...player }) => ({
      ...player,
      attributes: { ...attributes, [name]: clampAttribute(attributes[name] + ATTRIBUTE_RISE) },
    })),
  });
  return { name: `${name}+${ATTRIBUTE_RISE}`, change };
}

const GROUPS: Record<string, Difference[]> = {
  level: [{ name: "equal" }, { name: `rating+${RATING_GAP}`, gap: RATING_GAP }],
  instructions: [
    ...Object.entries(INSTRUCTION_OPTIONS).flatMap(([name, [low, , high]]) => [
      instructed(name, low),
      instructed(name, high),
    ]),
    instructed("wasteTime", true),
    instructed("aggressive", true),
  ],
  formations: FORMATIONS.map((formation) => ({
    name: formation,
    change: (sheet) => ({ ...sheet, lineup: pickLineup(sheet.players, { formation }) }),
  })),
  attributes: ATTRIBUTES.map(raised),
};

const COLUMNS: Record<string, (ours: SideStatistics, theirs: SideStatistics) => number> = {
  "won%": (ours, theirs) => (ours.goals > theirs.goals ? 100 : 0),
  "lost%": (ours, theirs) => (ours.goals < theirs.goals ? 100 : 0),
  for: (ours) => ours.goals,
  against: (ours) => ours.conceded,
  xgFor: (ours) => ours.expectedGoals,
  xgAgainst: (_, theirs) => theirs.expectedGoals,
  "ball%": (ours) => ours.possession,
  passes: (ours) => ours.passes,
  "pass%": (ours) => (100 * ours.passesCompleted) / Math.max(1, ours.passes),
  tackles: (ours) => ours.tackles,
  fouls: (ours) => ours.fouls,
  caught: (_, theirs) => theirs.offsides,
  tiredness: ({ players }) => players.reduce((sum, { legs }) => sum + 100 - legs, 0) / 11,
};

export const versus: Subcommand = {
  usage: `versus [${Object.keys(GROUPS).join("|")}|ROW]… [--count 200] [--seed 1] [--division quarta|elit] [--json]`,
  summary: "Plays a side against one that differs in one thing, on neutral ground. ROW is a row's name: line=high.",
  run(args) {
    const firstOption = [...args, "-"].findIndex((arg) => arg.startsWith("-"));
    const options = readOptions(args.slice(firstOption), {
      count: { type: "string", default: "200" },
      seed: { type: "string", default: "1" },
      division: { type: "string", default: "quarta" },
      json: { type: "boolean" },
    });
    const count = wholeNumber("count", options.count, 1, 100_000);
    const { min, max } = divisionLevels(oneOf("division", options.division, BANDED_DIVISIONS));
    const differences = (firstOption === 0 ? ["level"] : args.slice(0, firstOption)).flatMap(named);
    if (!options.json) console.log(row("", Object.keys(COLUMNS)));
    for (const difference of differences) {
      const averages = compare(difference, (min + max) / 2, count, options.seed);
      const figures = Object.values(averages).map((value) => value.toFixed(value < 10 ? 2 : 1));
      console.log(
        options.json ? JSON.stringify({ name: difference.name, ...averages }) : row(difference.name, figures),
      );
    }
  },
};

function named(name: string): Difference[] {
  const found = Object.entries(GROUPS).flatMap(([group, rows]) =>
    rows.filter((one) => name === group || name === one.name),
  );
  if (found.length === 0)
    throw new UsageError(`There is no "${name}" to compare. Try ${Object.keys(GROUPS).join(", ")}.`);
  return found;
}

function row(name: string, cells: readonly string[]): string {
  return (
    name.padEnd(20) +
    Object.keys(COLUMNS)
      .map((title, at) => cells[at]?.padStart(Math.max(6, title.length + 1)))
      .join("")
  );
}

function compare(
  { gap = 0, change = (sheet) => sheet }: Difference,
  level: number,
  count: number,
  seed: string,
): Record<string, number> {
  const results: [SideStatistics, SideStatistics][] = [];
  for (let pair = 0; results.length < count; pair++) {
    // Equal sides are twins, so that only the change tells them apart.
    const ours = change(generateSide(seededRandom(seed, pair), level + gap / 2, "ours").sheet);
    const theirs = generateSide(seededRandom(seed, gap ? -1 - pair : pair), level - gap / 2, "theirs").sheet;
    for (let leg = 0; leg < MATCHES_A_PAIR && results.length < count; leg++) {
      const [home, away] = leg % 2 === 0 ? [ours, theirs] : [theirs, ours];
      const { statistics } = playMatch(`${seed}/${pair}/${leg}`, { home, away, ground: "neutral" });
      results.push(home === ours ? [statistics.home, statistics.away] : [statistics.away, statistics.home]);
    }
  }
  const average = (measure: (typeof COLUMNS)[string]): number =>
    results.reduce((sum, sides) => sum + measure(...sides), 0) / count;
  return Object.fromEntries(Object.entries(COLUMNS).map(([name, measure]) => [name, average(measure)]));
}
