import { z } from "zod";
import { defineCommand, nothing } from "@/lib/platform";
import { anySeated, ownTable } from "../access";
import { markSeen } from "../store";

export const stay = defineCommand({
  name: "table.stay",
  summary: "Says that one is still at the table, which keeps it open, and gives the server's time",
  access: anySeated,
  input: nothing,
  output: z.object({ now: z.number() }),
  hot: true,
  subjects: ownTable,
  async run(context, { tableId }) {
    await markSeen(context, tableId);
    return { now: context.now };
  },
});
