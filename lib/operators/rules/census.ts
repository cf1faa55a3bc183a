import { z } from "zod";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { PHASES, TARGETS, type FigureName, type WorldLife } from "@/lib/rankings/rules/life";

/** What a source made, or a sink destroyed, on one day (UTC). */
const flow = z.object({ day: z.int(), account: z.string(), resource: z.enum(RESOURCES), amount: z.number() });
export type Flow = z.infer<typeof flow>;

const target = z.object({ from: z.number(), least: z.number(), most: z.number().optional() });
const alliance = z.object({ id: z.string(), name: z.string(), share: z.number() });
const life: z.ZodType<WorldLife> = z.object({
  day: z.int(),
  phase: z.enum(PHASES.map(({ name }) => name)),
  people: z.int(),
  figures: z.array(
    z.object({
      name: z.enum(Object.keys(TARGETS) as FigureName[]),
      value: z.number(),
      target,
      next: target.nullable(),
      verdict: z.enum(["early", "low", "met", "high"]),
    }),
  ),
  warsWithComputers: z.int(),
  dominant: z.array(alliance),
  bloc: alliance.extend({ people: z.int(), isWarning: z.boolean() }).nullable(),
});

export const storedCensus = z.object({
  version: z.literal(1),
  accounts: z.int(),
  waitingJobs: z.int(),
  held: z.record(z.enum(RESOURCES), z.number()),
  flows: z.array(flow),
  life,
});
export type Totals = Omit<z.infer<typeof storedCensus>, "version">;
