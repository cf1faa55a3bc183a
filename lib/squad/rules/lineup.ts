import { z } from "zod";
import { BENCH_SIZE } from "./balance";
import { FORMATIONS, SIDE_SIZE } from "./formations";
import { DUTIES, INSTRUCTION_OPTIONS } from "./instructions";

export const playerIdSchema = z.string().regex(/^[\w-]{1,80}$/);

export const instructionsSchema = z.object({
  mentality: z.enum(INSTRUCTION_OPTIONS.mentality),
  passing: z.enum(INSTRUCTION_OPTIONS.passing),
  tempo: z.enum(INSTRUCTION_OPTIONS.tempo),
  onWinning: z.enum(INSTRUCTION_OPTIONS.onWinning),
  line: z.enum(INSTRUCTION_OPTIONS.line),
  pressing: z.enum(INSTRUCTION_OPTIONS.pressing),
  onLosing: z.enum(INSTRUCTION_OPTIONS.onLosing),
  wasteTime: z.boolean(),
  aggressive: z.boolean(),
});

export const lineupSchema = z.object({
  formation: z.enum(FORMATIONS),
  /** Player ids, in the order of the formation's slots. */
  eleven: z.array(playerIdSchema).length(SIDE_SIZE),
  bench: z.array(playerIdSchema).max(BENCH_SIZE),
  instructions: instructionsSchema,
  /** The captain and the set-piece takers, all from the eleven. */
  duties: z.record(z.enum(DUTIES), playerIdSchema),
});
export type Lineup = z.infer<typeof lineupSchema>;
