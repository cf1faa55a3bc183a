import type { MatchResult } from "@/lib/match/engine";
import type { GhostRule } from "@/lib/match/rules/ghost-rule";
import type { Side } from "@/lib/match/rules/pitch";
import type { SheetPlayer, TeamSheet } from "@/lib/match/rules/sheet";
import type { SideStatistics } from "@/lib/match/rules/statistics";
import { CHALK_ORDERS, type ChalkOrder } from "@/lib/match/rules/touchline";
import { ATTRIBUTES, clampAttribute, type Attribute } from "@/lib/squad/rules/attributes";
import { FORMATIONS } from "@/lib/squad/rules/formations";
import { DEFAULT_INSTRUCTIONS, INSTRUCTION_OPTIONS } from "@/lib/squad/rules/instructions";
import { pickLineup } from "@/lib/squad/rules/pick-lineup";

const RATING_GAP = 10;
const ATTRIBUTE_RISE = 4;

export interface Showing {
  ours: SideStatistics;
  theirs: SideStatistics;
  side: Side;
  events: MatchResult["events"];
}

const keeperOf = ({ players }: SideStatistics): { passes: number; passesCompleted: number } =>
  players[0] ?? { passes: 0, passesCompleted: 0 };

/** Each gives a count, and what it is out of: 1 for a figure a match, or a hundredth of the attempts for a percentage. */
export const STATISTICS = {
  goals: ({ ours }) => [ours.goals, 1],
  "chances made": ({ ours }) => [ours.expectedGoals, 1],
  "chances allowed": ({ theirs }) => [theirs.expectedGoals, 1],
  "possession %": ({ ours }) => [ours.possession, 1],
  "passes completed %": ({ ours }) => [ours.passesCompleted, ours.passes / 100],
  "keeper's passes %": ({ ours }) => [keeperOf(ours).passesCompleted, keeperOf(ours).passes / 100],
  "shots on target %": ({ ours }) => [ours.shotsOnTarget, ours.shots / 100],
  "shots saved %": ({ ours, theirs }) => [ours.saves, theirs.shotsOnTarget / 100],
  "dribbles won %": ({ ours }) => [ours.dribblesWon, ours.dribbles / 100],
  "tackles won %": ({ ours, theirs }) => [ours.tackles, theirs.dribbles / 100],
  "tackles tried": ({ theirs }) => [theirs.dribbles, 1],
  "headers won": ({ ours }) => [ours.headersWon, 1],
  "offsides drawn": ({ theirs }) => [theirs.offsides, 1],
  fouls: ({ ours }) => [ours.fouls, 1],
  "legs left %": ({ ours }) => [ours.players.reduce((sum, { legs }) => sum + legs, 0), ours.players.length],
  "set-piece shots": ({ events, side }) => [
    events.filter(
      (shot) => shot.type === "shot" && shot.side === side && (shot.origin === "corner" || shot.origin === "freeKick"),
    ).length,
    1,
  ],
  "close shots allowed": ({ events, side }) => [
    events.filter(
      (shot) => shot.type === "shot" && shot.side !== side && shot.origin !== "penalty" && shot.place.x > 97,
    ).length,
    1,
  ],
} satisfies Record<string, (showing: Showing) => [number, number]>;
type Statistic = keyof typeof STATISTICS;

/** One thing that sets a side apart from its opponent, and the statistic in which it should show. */
export interface Difference {
  name: string;
  shows: Statistic;
  gap?: number;
  change?: (sheet: TeamSheet) => TeamSheet;
  opponent?: ((sheet: TeamSheet) => TeamSheet) | undefined;
}

const SHOWS: Record<Attribute | ChalkOrder, Statistic> = {
  saves: "shots saved %",
  footwork: "keeper's passes %",
  keeperAerial: "close shots allowed",
  communication: "chances allowed",
  intensity: "tackles tried",
  mentality: "passes completed %",
  pace: "dribbles won %",
  aerialReach: "headers won",
  strength: "headers won",
  stamina: "legs left %",
  agility: "dribbles won %",
  technique: "dribbles won %",
  dribbling: "dribbles won %",
  passing: "passes completed %",
  finishing: "shots on target %",
  setPieces: "set-piece shots",
  tackling: "tackles won %",
  marking: "chances allowed",
  highPress: "possession %",
  offsideTrap: "offsides drawn",
  parkTheBus: "goals",
  allOutAttack: "goals",
};

const INSTRUCTION_SHOWS: Record<keyof typeof DEFAULT_INSTRUCTIONS, Statistic> = {
  mentality: "chances made",
  passing: "passes completed %",
  tempo: "possession %",
  onWinning: "possession %",
  line: "offsides drawn",
  pressing: "tackles tried",
  onLosing: "tackles tried",
  wasteTime: "possession %",
  aggressive: "fouls",
};

function instructed(name: keyof typeof INSTRUCTION_SHOWS, value: string | boolean): Difference {
  const instructions = { ...DEFAULT_INSTRUCTIONS, [name]: value };
  const change = (sheet: TeamSheet): TeamSheet => ({ ...sheet, lineup: { ...sheet.lineup, instructions } });
  return { name: `${name}=${value}`, shows: INSTRUCTION_SHOWS[name], change };
}

function raised(name: Attribute): Difference {
  const change = (sheet: TeamSheet): TeamSheet => ({
    ...sheet,
    players: sheet.players.map(({ attributes, ...player }) => ({
      ...player,
      attributes: { ...attributes, [name]: clampAttribute(attributes[name] + ATTRIBUTE_RISE) },
    })),
  });
  return { name: `${name}+${ATTRIBUTE_RISE}`, shows: SHOWS[name], change };
}

/** Up to five times a match, as the chalk allows. */
function chalked(order: ChalkOrder): Difference {
  const ghostBoard = [1, 16, 32, 48, 64].map((from): GhostRule => ({
    conditions: [{ type: "minute", from }],
    action: { type: "chalk", order },
  }));
  return { name: order, shows: SHOWS[order], change: (sheet) => ({ ...sheet, ghostBoard }) };
}

function everyone(sheet: TeamSheet, state: Partial<SheetPlayer>): TeamSheet {
  return { ...sheet, players: sheet.players.map((player) => ({ ...player, ...state })) };
}

const GRADED = Object.keys(INSTRUCTION_OPTIONS) as (keyof typeof INSTRUCTION_OPTIONS)[];

export const DIFFERENCES: Record<string, Difference[]> = {
  level: [
    { name: "equal", shows: "goals" },
    { name: `rating+${RATING_GAP}`, shows: "chances made", gap: RATING_GAP },
  ],
  instructions: [
    ...GRADED.flatMap((name) => [
      instructed(name, INSTRUCTION_OPTIONS[name][0]),
      instructed(name, INSTRUCTION_OPTIONS[name][2]),
    ]),
    instructed("wasteTime", true),
    instructed("aggressive", true),
  ],
  pace: ["low", "high"].map((height) => ({
    ...instructed("line", height),
    name: `line=${height}/pace+${ATTRIBUTE_RISE}`,
    shows: "chances allowed",
    opponent: raised("pace").change,
  })),
  orders: CHALK_ORDERS.map(chalked),
  formations: FORMATIONS.map((formation) => ({
    name: formation,
    shows: "chances made",
    change: (sheet) => ({ ...sheet, lineup: pickLineup(sheet.players, { formation }) }),
  })),
  conditions: [
    { name: "mood=100", shows: "tackles tried", change: (sheet) => everyone(sheet, { mood: 100 }) },
    { name: "fatigue=50", shows: "chances allowed", change: (sheet) => everyone(sheet, { fatigue: 50 }) },
    { name: "temper=2", shows: "fouls", change: (sheet) => everyone(sheet, { temper: 2 }) },
    {
      name: "familiarity=100",
      shows: "chances allowed",
      change: (sheet) => ({ ...sheet, familiarity: { tactical: 100, setPieces: 100 } }),
    },
  ],
  attributes: ATTRIBUTES.map(raised),
};
