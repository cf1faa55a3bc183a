import { z } from "zod";
import { defineJob } from "@/lib/platform";
import { planSubject } from "../plan";

export const forgetPlan = defineJob({
  name: "plan.forget",
  clock: "world",
  payload: z.object({ planId: z.string() }),
  subjects: ({ planId }) => [planSubject(planId)],
  async run({ db }, { planId }) {
    await db.attackPlan.deleteMany({ where: { id: planId } });
  },
});
