import { asOperator } from "@/lib/accounts";
import { defineQuery, nothing } from "@/lib/platform";
import { failedJobs } from "@/lib/platform/jobs/upkeep";
import { takePulse } from "../pulse";

export const pulse = defineQuery({
  name: "operator.pulse",
  summary: "Who is online, what is being played, the delay of the event queue and the events that failed",
  access: asOperator,
  input: nothing,
  run: async (reader) => ({ ...(await takePulse(reader)), failedJobs: await failedJobs(reader) }),
});
