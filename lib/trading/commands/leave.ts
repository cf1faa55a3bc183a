import { defineCommand, nothing } from "@/lib/platform";
import { anySeated, ownTable } from "../access";
import { changeTable } from "../change";
import { holdTable } from "../store";

export const leave = defineCommand({
  name: "table.leave",
  summary: "Gets up from one's table",
  access: anySeated,
  input: nothing,
  output: nothing,
  subjects: ownTable,
  async run(context, { clubId, tableId }) {
    await changeTable(context, await holdTable(context.db, tableId), { type: "leave", clubId });
    return {};
  },
});
