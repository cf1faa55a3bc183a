import { z } from "zod";
import { lineupSchema } from "@/lib/squad/rules/lineup";
import { SIDES } from "../rules/pitch";
import { sheetsSchema } from "../rules/sheet";
import { fieldTeam } from "./fielding";
import { Match, Player, Team } from "./model";

const side = z.enum(SIDES);
/** A plain value, a team as `[side]` or a player as `[side, index]`. */
const fieldSchema = z.union([z.number(), z.boolean(), z.string(), z.null(), z.tuple([side, z.int().optional()])]);
const fieldsSchema = z.record(z.string(), fieldSchema);
type Fields = z.infer<typeof fieldsSchema>;

const savedTeamSchema = z.object({
  lineup: lineupSchema,
  order: lineupSchema.nullable(),
  fields: fieldsSchema,
  dugout: fieldsSchema,
  heat: z.array(z.int()),
  squad: z.array(z.object({ fields: fieldsSchema, counts: fieldsSchema })),
});
type SavedTeam = z.infer<typeof savedTeamSchema>;

/** A match between two ticks. It holds the dice, and so the future: it must never reach a browser. */
export const matchStateSchema = z.object({
  version: z.literal(1),
  tick: z.int().min(0),
  sheets: sheetsSchema,
  home: savedTeamSchema,
  away: savedTeamSchema,
  match: fieldsSchema,
  ball: fieldsSchema,
  shot: fieldsSchema,
  restart: fieldsSchema,
  shootOut: fieldsSchema,
  dice: fieldsSchema,
});
export type MatchState = z.infer<typeof matchStateSchema>;

const PARTS = ["ball", "shot", "restart", "shootOut", "dice"] as const;

export function save(match: Match): MatchState {
  return {
    version: 1,
    tick: match.tick,
    sheets: match.sheets,
    home: saveTeam(match.home),
    away: saveTeam(match.away),
    match: fieldsOf(match),
    ball: fieldsOf(match.ball),
    shot: fieldsOf(match.shot),
    restart: fieldsOf(match.restart),
    shootOut: fieldsOf(match.shootOut),
    dice: fieldsOf(match.dice),
  };
}

export function load(state: MatchState): Match {
  const match = new Match(state.sheets);
  for (const team of match.teams) loadTeam(match, team, state[team.side]);
  for (const part of PARTS) restore(match, match[part], state[part]);
  restore(match, match, state.match);
  return match;
}

function saveTeam(team: Team): SavedTeam {
  const squad = team.squad.map((player) => ({ fields: fieldsOf(player), counts: fieldsOf(player.counts) }));
  const { lineup, order, heat } = team;
  return { lineup, order, heat, fields: fieldsOf(team), dugout: fieldsOf(team.dugout), squad };
}

function loadTeam(match: Match, team: Team, saved: SavedTeam): void {
  for (const player of team.squad) {
    restore(match, player, saved.squad[player.index]?.fields ?? {});
    restore(match, player.counts, saved.squad[player.index]?.counts ?? {});
  }
  restore(match, team, saved.fields);
  restore(match, team.dugout, saved.dugout);
  team.heat = [...saved.heat];
  team.lineup = saved.lineup;
  team.order = saved.order;
  fieldTeam(match, team);
}

function fieldsOf(source: object): Fields {
  const fields: Fields = {};
  for (const [name, value] of Object.entries(source) as [string, unknown][]) {
    // Adding zero turns -0, which JSON cannot hold, into 0.
    if (typeof value === "number") fields[name] = value + 0;
    else if (typeof value === "boolean" || typeof value === "string" || value === null) fields[name] = value;
    else if (value instanceof Player) fields[name] = [value.team.side, value.index];
    else if (value instanceof Team) fields[name] = [value.side];
  }
  return fields;
}

/** A field that the saved match lacks keeps its starting value, and one that the engine has dropped is ignored. */
function restore(match: Match, target: object, fields: Fields): void {
  for (const name of Object.keys(target)) {
    const value = fields[name];
    if (value === undefined) continue;
    if (!Array.isArray(value)) Reflect.set(target, name, value);
    else Reflect.set(target, name, value[1] === undefined ? match[value[0]] : match[value[0]].squad[value[1]]);
  }
}
