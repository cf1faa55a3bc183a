import { z } from "zod";
import { asOperator } from "@/lib/accounts";
import { defineCommand, missing, nothing } from "@/lib/platform";
import { requeue } from "@/lib/platform/jobs/upkeep";

export const retryJob = defineCommand({
  name: "operator.retryJob",
  summary: "Puts an event that failed back in the queue",
  access: asOperator,
  input: z.object({ jobId: z.string().regex(/^\d{1,18}$/) }),
  output: nothing,
  subjects: () => [],
  async run(context, _operator, { jobId }) {
    if (!(await requeue(context, jobId))) throw missing("operator.noFailedJob");
    return {};
  },
});
