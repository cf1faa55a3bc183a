import { z } from "zod";
import { ATTRIBUTES } from "./attributes";
import { INJURIES } from "./balance";
import { FEELING_REASONS, HAPPINESS_PARTS, type InjuryKind, type SquadPlayer } from "./life";
import { lineupSchema } from "./lineup";
import type { SquadState } from "./state";
import { storedPlayerSchema, toStoredPlayer } from "./stored-player";

const scale = z.number().min(0).max(100);

const lifeSchema = z.object({
  happiness: z.record(z.enum(HAPPINESS_PARTS), scale),
  authority: scale,
  feelings: z.array(z.object({ reason: z.enum(FEELING_REASONS), change: z.number(), times: z.int() })).readonly(),
  condition: scale,
  fatigue: scale,
  marks: z.array(z.number()).readonly(),
  work: z.partialRecord(z.enum(ATTRIBUTES), z.object({ bonus: z.number(), progress: scale, blocks: z.int() })),
  thisWeek: z.enum(["idle", "trained", "complete"]),
  unbrokenWeeks: z.int(),
  injury: z
    .object({ kind: z.enum(Object.keys(INJURIES) as InjuryKind[]), weeks: z.int(), treated: z.boolean() })
    .nullable(),
  weeksAway: z.int(),
  bannedFor: z.int(),
  yellows: z.int(),
  leftOut: z.int(),
  standIn: z.boolean(),
});

export const storedSquadPlayerSchema = storedPlayerSchema.extend({ life: lifeSchema });

/** Reads what `toStoredState` wrote. The version covers the players' lives too. */
export const storedStateSchema = z.object({
  version: z.literal(1),
  players: z.array(storedSquadPlayerSchema),
  lineup: lineupSchema,
  familiarity: z.record(z.string(), z.object({ level: scale, best: scale, idleWeeks: z.int() })),
  window: z.enum(["summer", "season"]),
  signingsLeft: z.int(),
  idPrefix: z.string(),
  newcomers: z.int(),
});

export function toStoredState(state: SquadState): z.input<typeof storedStateSchema> {
  const store = (player: SquadPlayer): z.input<typeof storedSquadPlayerSchema> => ({
    ...toStoredPlayer(player),
    life: player.life,
  });
  return { ...state, version: 1, players: state.players.map(store) };
}
