import type { GhostRule } from "@/lib/match/rules/ghost-rule";
import type { SheetPlayer, TeamSheet } from "@/lib/match/rules/sheet";
import { CHALK_ORDERS, type ChalkOrder } from "@/lib/match/rules/touchline";
import { ATTRIBUTES, clampAttribute, type Attribute } from "@/lib/squad/rules/attributes";
import { FORMATIONS } from "@/lib/squad/rules/formations";
import { DEFAULT_INSTRUCTIONS, INSTRUCTION_OPTIONS } from "@/lib/squad/rules/instructions";
import { pickLineup } from "@/lib/squad/rules/pick-lineup";
import type { Statistic } from "./statistics";

const RATING_GAP = 10;
const ATTRIBUTE_RISE = 4;

/** The statistic in which something should show, and then those in which it is paid for. */
type Shows = readonly [Statistic, ...Statistic[]];

/** One thing that sets a side apart from its opponent. */
export interface Difference {
  name: string;
  shows: Shows;
  gap?: number;
  change?: (sheet: TeamSheet) => TeamSheet;
  opponent?: ((sheet: TeamSheet) => TeamSheet) | undefined;
}

const SHOWS: Record<Attribute, Statistic> = {
  saves: "shots saved %",
  footwork: "keeper's passes %",
  keeperAerial: "headers at goal allowed",
  communication: "chances allowed",
  intensity: "tackles tried",
  mentality: "passes completed %",
  pace: "dribbles won %",
  aerialReach: "headers won %",
  strength: "headers won %",
  stamina: "legs left %",
  agility: "dribbles won %",
  technique: "dribbles won %",
  dribbling: "dribbles won %",
  passing: "passes completed %",
  finishing: "shots on target %",
  setPieces: "set-piece shots",
  tackling: "tackles won %",
  marking: "chances allowed",
};

const ORDER_SHOWS: Record<ChalkOrder, Shows> = {
  highPress: ["their passes completed %", "possession %", "legs left %"],
  offsideTrap: ["offsides drawn", "chances allowed"],
  parkTheBus: ["shots on target allowed", "conceded", "chances made"],
  allOutAttack: ["chances made", "chances allowed"],
};

const INSTRUCTION_SHOWS: Record<keyof typeof DEFAULT_INSTRUCTIONS, Shows> = {
  mentality: ["shots", "shots allowed"],
  passing: ["passes completed %"],
  tempo: ["possession %"],
  onWinning: ["possession %"],
  line: ["offsides drawn"],
  pressing: ["tackles tried", "legs left %"],
  onLosing: ["possession %", "legs left %"],
  wasteTime: ["possession %"],
  aggressive: ["fouls", "tackles won %"],
};

function instructed(name: keyof typeof INSTRUCTION_SHOWS, value: string | boolean): Difference {
  const instructions = { ...DEFAULT_INSTRUCTIONS, [name]: value };
  const change = (sheet: TeamSheet): TeamSheet => ({ ...sheet, lineup: { ...sheet.lineup, instructions } });
  return { name: `${name}=${value}`, shows: INSTRUCTION_SHOWS[name], change };
}

function raised(name: Attribute, by = ATTRIBUTE_RISE): Difference {
  const change = (sheet: TeamSheet): TeamSheet => ({
    ...sheet,
    players: sheet.players.map(({ attributes, ...player }) => ({
      ...player,
      attributes: { ...attributes, [name]: clampAttribute(attributes[name] + by) },
    })),
  });
  return { name: `${name}${by < 0 ? "" : "+"}${by}`, shows: [SHOWS[name], "chances, net"], change };
}

/** Up to five times a match, as the chalk allows. */
function chalked(order: ChalkOrder): Difference {
  const ghostBoard = [1, 16, 32, 48, 64].map((from): GhostRule => ({
    conditions: [{ type: "minute", from }],
    action: { type: "chalk", order },
  }));
  return { name: order, shows: ORDER_SHOWS[order], change: (sheet) => ({ ...sheet, ghostBoard }) };
}

function everyone(sheet: TeamSheet, state: Partial<SheetPlayer>): TeamSheet {
  return { ...sheet, players: sheet.players.map((player) => ({ ...player, ...state })) };
}

const GRADED = Object.keys(INSTRUCTION_OPTIONS) as (keyof typeof INSTRUCTION_OPTIONS)[];

export const DIFFERENCES: Record<string, Difference[]> = {
  level: [
    { name: "equal", shows: ["goals"] },
    { name: `rating+${RATING_GAP}`, shows: ["chances made"], gap: RATING_GAP },
  ],
  instructions: [
    ...GRADED.flatMap((name) => [
      instructed(name, INSTRUCTION_OPTIONS[name][0]),
      instructed(name, INSTRUCTION_OPTIONS[name][2]),
    ]),
    instructed("wasteTime", true),
    instructed("aggressive", true),
  ],
  pace: [raised("pace"), raised("pace", -ATTRIBUTE_RISE)].flatMap((rivals) =>
    ["low", "high"].map((height): Difference => ({
      ...instructed("line", height),
      name: `line=${height}/${rivals.name}`,
      shows: ["chances allowed"],
      opponent: rivals.change,
    })),
  ),
  orders: CHALK_ORDERS.map(chalked),
  formations: FORMATIONS.map((formation) => ({
    name: formation,
    shows: ["chances made"],
    change: (sheet) => ({ ...sheet, lineup: pickLineup(sheet.players, { formation }) }),
  })),
  conditions: [
    { name: "mood=100", shows: ["tackles tried"], change: (sheet) => everyone(sheet, { mood: 100 }) },
    { name: "fatigue=50", shows: ["chances allowed"], change: (sheet) => everyone(sheet, { fatigue: 50 }) },
    { name: "temper=2", shows: ["fouls"], change: (sheet) => everyone(sheet, { temper: 2 }) },
    {
      name: "familiarity=100",
      shows: ["chances allowed"],
      change: (sheet) => ({ ...sheet, familiarity: { tactical: 100, setPieces: 100 } }),
    },
  ],
  attributes: ATTRIBUTES.map((name) => raised(name)),
};
