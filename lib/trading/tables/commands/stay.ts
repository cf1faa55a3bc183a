import { z } from "zod";
import { defineCommand, nothing } from "@/lib/platform";
import { AT_OWN_TABLE } from "../access";
import { markSeen } from "../store";

export const stay = defineCommand({
  ...AT_OWN_TABLE,
  name: "table.stay",
  summary: "Says that one is still at the table, which keeps it open, and gives the server's time",
  input: nothing,
  output: z.object({ now: z.number() }),
  hot: true,
  async run(context, { tableId }) {
    await markSeen(context, tableId);
    return { now: context.now };
  },
});
