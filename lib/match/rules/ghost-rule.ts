import { z } from "zod";
import { FORMATIONS } from "@/lib/squad/rules/formations";
import { instructionsSchema, playerIdSchema } from "@/lib/squad/rules/lineup";
import { GHOST_BOARD, SCORE_STATES } from "./ghost-board";
import { CHALK_ORDERS } from "./touchline";

const conditionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("minute"), from: z.int().min(1).max(GHOST_BOARD.lastMinute) }),
  z.object({ type: z.literal("score"), state: z.enum(SCORE_STATES) }),
  z.object({ type: z.literal("redCard"), team: z.enum(["ours", "theirs"]) }),
  z.object({ type: z.literal("legs"), playerId: playerIdSchema, below: z.int().min(1).max(100) }),
  z.object({ type: z.literal("booked"), playerId: playerIdSchema }),
  z.object({ type: z.literal("rivalFormation"), formation: z.enum(FORMATIONS) }),
]);

const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("formation"), formation: z.enum(FORMATIONS) }),
  z.object({ type: z.literal("instruction"), set: instructionsSchema.partial() }),
  z.object({ type: z.literal("substitution"), offId: playerIdSchema, onId: playerIdSchema }),
  z.object({ type: z.literal("chalk"), order: z.enum(CHALK_ORDERS) }),
]);

/** IF every condition holds THEN the action, once a match. */
export const ghostRuleSchema = z.object({
  conditions: z.array(conditionSchema).min(1).max(GHOST_BOARD.conditions),
  action: actionSchema,
});
export type GhostRule = z.infer<typeof ghostRuleSchema>;
export type GhostCondition = z.infer<typeof conditionSchema>;
export type GhostAction = z.infer<typeof actionSchema>;
