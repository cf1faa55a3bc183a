import { z } from "zod";
import { ATTRIBUTES } from "@/lib/squad/rules/attributes";
import { INJURIES } from "@/lib/squad/rules/balance";
import { JOBS } from "@/lib/squad/rules/character";
import type { InjuryKind } from "@/lib/squad/rules/life";
import { lineupSchema } from "@/lib/squad/rules/lineup";
import { EXCUSES } from "./attendance";
import { BLOCKS, INTENSITIES } from "./plan";

export const sessionPlanSchema = z.object({
  intensity: z.enum(INTENSITIES),
  blocks: z.array(z.enum(BLOCKS)).max(BLOCKS.length).readonly(),
});

/** Names are kept with it, so that it still reads after a player has left. */
const someone = { playerId: z.string(), name: z.string() };

export const sessionReportSchema = z.object({
  version: z.literal(1),
  plan: sessionPlanSchema,
  /** Too few came, so the plan was dropped. */
  minimal: z.boolean(),
  isRaining: z.boolean(),
  trained: lineupSchema.pick({ formation: true, instructions: true }),
  quality: z.object({ attendance: z.number(), authority: z.number(), staff: z.number(), mood: z.number() }),
  familiarity: z.object({ before: z.number(), after: z.number() }),
  present: z.array(
    z.object({
      ...someone,
      gains: z.partialRecord(z.enum(ATTRIBUTES), z.number()),
      /** The attributes whose base went up. */
      rises: z.array(z.enum(ATTRIBUTES)),
      reaction: z.enum(["enjoyed", "grumbled", "overworked"]).nullable(),
      injury: z.object({ kind: z.enum(Object.keys(INJURIES) as InjuryKind[]), weeks: z.int() }).nullable(),
    }),
  ),
  absent: z.array(z.object({ ...someone, job: z.enum(JOBS), excuse: z.enum(EXCUSES), story: z.int() })),
});

export type SessionReport = z.infer<typeof sessionReportSchema>;
