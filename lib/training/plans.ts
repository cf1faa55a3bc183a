import { z } from "zod";
import type { Db } from "@/lib/platform";
import type { WeekPlan } from "./rules/plan";
import { sessionPlanSchema } from "./rules/report";

const storedPlanSchema = z.object({ version: z.literal(1), sessions: z.tuple([sessionPlanSchema, sessionPlanSchema]) });

/** The coach's standing plan, or nothing while he leaves it to the assistant. */
export async function loadPlan(db: Db, clubId: string): Promise<WeekPlan | null> {
  const row = await db.trainingPlan.findUnique({ where: { clubId } });
  return row && storedPlanSchema.parse(row.plan).sessions;
}

export async function storePlan(db: Db, clubId: string, sessions: WeekPlan | null): Promise<void> {
  await db.trainingPlan.deleteMany({ where: { clubId } });
  if (!sessions) return;
  const plan: z.input<typeof storedPlanSchema> = { version: 1, sessions: [...sessions] };
  await db.trainingPlan.createMany({ data: { clubId, plan } });
}
