import { z } from "zod";
import { ATTRIBUTES, MAX_ATTRIBUTE, MIN_ATTRIBUTE } from "@/lib/squad/rules/attributes";
import { BODY, CALL_UP_SIZE } from "@/lib/squad/rules/balance";
import { lineupSchema, playerIdSchema, type Lineup } from "@/lib/squad/rules/lineup";
import { TEMPERS } from "@/lib/squad/rules/personalities";
import type { Player } from "@/lib/squad/rules/player";
import { POSITIONS } from "@/lib/squad/rules/positions";
import { TIERS } from "@/lib/squad/rules/tiers";
import { GHOST_BOARD } from "./ghost-board";
import { ghostRuleSchema } from "./ghost-rule";

const percent = z.number().min(0).max(100);

const sheetPlayerSchema = z.object({
  id: playerIdSchema,
  name: z.string(),
  number: z.int(),
  position: z.enum(POSITIONS),
  secondaryPositions: z.array(z.enum(POSITIONS)),
  /** Only for how he is drawn. Bronze when absent. */
  tier: z.literal(TIERS).optional(),
  /** As he arrives today. The engine adds what his slot gives or takes, since slots change during a match. */
  attributes: z.record(z.enum(ATTRIBUTES), z.number().min(MIN_ATTRIBUTE).max(MAX_ATTRIBUTE)),
  /** He starts with less in his legs. None when absent. */
  fatigue: percent.optional(),
  /** It moves his own composure and effort. 50 when absent. */
  mood: percent.optional(),
  /** How fast he gets frustrated. 0 when absent. */
  temper: z.number().min(-2).max(2).optional(),
  /** It multiplies his chance of being hurt. 1 when absent. */
  fragility: z.number().min(0).max(5).optional(),
});
export type SheetPlayer = z.infer<typeof sheetPlayerSchema>;

const teamSheetSchema = z.object({
  /** The eleven and the bench. Frames name a player by his place in this list, which never changes. */
  players: z.array(sheetPlayerSchema).min(CALL_UP_SIZE.min).max(CALL_UP_SIZE.max),
  lineup: lineupSchema,
  /** A computer coach makes his own changes. A person's side only has its injured and its keeper replaced for it. */
  coach: z.enum(["person", "computer"]),
  /** How well drilled the side is. It shows in errors of position and timing, and at set pieces. 60 when absent. */
  familiarity: z.object({ tactical: percent, setPieces: percent }).optional(),
  /** Its familiarity with every formation and instruction, so that a change during the match is as costly as one before. */
  habits: z.record(z.string(), z.object({ level: percent, best: percent, idleWeeks: z.number() })).optional(),
  /** The rules that run the side once nobody is coaching it live. */
  ghostBoard: z.array(ghostRuleSchema).max(GHOST_BOARD.mostRules).optional(),
});
export type TeamSheet = z.infer<typeof teamSheetSchema>;

/** Everything that goes into a match, bar the seed. */
export const sheetsSchema = z.object({
  home: teamSheetSchema,
  away: teamSheetSchema,
  /** Whom the crowd is behind. */
  ground: z.enum(["home", "away", "neutral"]),
  rain: z.boolean().optional(),
  /** A draw goes to extra time, and then to a shoot-out. */
  playOff: z.boolean().optional(),
});
export type Sheets = z.infer<typeof sheetsSchema>;

export function teamSheet(squad: readonly Player[], lineup: Lineup, coach: TeamSheet["coach"]): TeamSheet {
  const players = [...lineup.eleven, ...lineup.bench].map((id): SheetPlayer => {
    const player = squad.find((candidate) => candidate.id === id);
    if (!player) throw new RangeError(`The line-up names ${id}, who is not in the squad`);
    const { lastName, number, position, secondaryPositions, attributes, tier } = player;
    const nature = {
      temper: TEMPERS[player.personality],
      fragility: player.traits.includes("fragile") ? BODY.fragileRisk : 1,
    };
    return {
      id,
      name: lastName,
      number,
      position,
      tier,
      secondaryPositions: [...secondaryPositions],
      attributes,
      ...nature,
    };
  });
  return { players, lineup, coach };
}
