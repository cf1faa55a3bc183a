import { z } from "zod";
import { ATTRIBUTES, MAX_ATTRIBUTE, MIN_ATTRIBUTE } from "@/lib/squad/rules/attributes";
import { CALL_UP_SIZE } from "@/lib/squad/rules/balance";
import { lineupSchema, playerIdSchema, type Lineup } from "@/lib/squad/rules/lineup";
import type { Player } from "@/lib/squad/rules/player";
import { POSITIONS } from "@/lib/squad/rules/positions";

const sheetPlayerSchema = z.object({
  id: playerIdSchema,
  name: z.string(),
  number: z.int(),
  position: z.enum(POSITIONS),
  secondaryPositions: z.array(z.enum(POSITIONS)),
  /** As he arrives today. The engine adds what his slot gives or takes, since slots change during a match. */
  attributes: z.record(z.enum(ATTRIBUTES), z.number().min(MIN_ATTRIBUTE).max(MAX_ATTRIBUTE)),
});
export type SheetPlayer = z.infer<typeof sheetPlayerSchema>;

const teamSheetSchema = z.object({
  /** The eleven and the bench. Frames name a player by his place in this list, which never changes. */
  players: z.array(sheetPlayerSchema).min(CALL_UP_SIZE.min).max(CALL_UP_SIZE.max),
  lineup: lineupSchema,
  /** A computer coach makes his own changes. A person's side only has its injured and its keeper replaced for it. */
  coach: z.enum(["person", "computer"]),
});
export type TeamSheet = z.infer<typeof teamSheetSchema>;

/** Everything that goes into a match, bar the seed. */
export const sheetsSchema = z.object({
  home: teamSheetSchema,
  away: teamSheetSchema,
  ground: z.enum(["home", "neutral"]),
});
export type Sheets = z.infer<typeof sheetsSchema>;

export function teamSheet(squad: readonly Player[], lineup: Lineup, coach: TeamSheet["coach"]): TeamSheet {
  const players = [...lineup.eleven, ...lineup.bench].map((id): SheetPlayer => {
    const player = squad.find((candidate) => candidate.id === id);
    if (!player) throw new RangeError(`The line-up names ${id}, who is not in the squad`);
    const { lastName, number, position, secondaryPositions, attributes } = player;
    return { id, name: lastName, number, position, secondaryPositions: [...secondaryPositions], attributes };
  });
  return { players, lineup, coach };
}
