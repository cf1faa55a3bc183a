import { z } from "zod";
import { amountInput, defineCommand, nothing, refuse } from "@/lib/platform";
import { AT_OWN_TABLE } from "../access";
import { changeTable } from "../change";
import { HALVES } from "../../rules/tables/balance";
import { seated } from "../../rules/tables/outcome";
import { holdTable } from "../store";

export const done = defineCommand({
  ...AT_OWN_TABLE,
  name: "table.done",
  summary: "Says that one has finished this half, or takes that back. The half ends when all three have",
  // Naming the half keeps a late or repeated Done from counting for the next one.
  input: z.object({ isDone: z.boolean().default(true), half: amountInput({ min: 1, max: HALVES }).optional() }),
  output: nothing,
  async run(context, { clubId, tableId }, { isDone, half }) {
    const table = await holdTable(context.db, tableId);
    if (half !== undefined && half !== table.half) throw refuse("table.timeUp");
    if (seated(table, clubId)?.isDone !== isDone) await changeTable(context, table, { type: "done", clubId, isDone });
    return {};
  },
});
