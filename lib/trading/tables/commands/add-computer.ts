import { defineCommand, nothing, refuse } from "@/lib/platform";
import { AT_OWN_TABLE } from "../access";
import { changeTable } from "../change";
import { freeComputerClubs } from "../sitters";
import { holdTable, markSeen } from "../store";

export const addComputer = defineCommand({
  ...AT_OWN_TABLE,
  name: "table.addComputer",
  summary: "Gives an empty seat at one's table to a computer club",
  input: nothing,
  output: nothing,
  async run(context, { tableId }) {
    const table = await holdTable(context.db, tableId);
    if (table.phase !== "waiting") throw refuse("table.full");
    const [club] = await freeComputerClubs(context.db, table, 1);
    if (!club) throw refuse("table.noComputers", { seated: table.players.filter((one) => one.isComputer).length });
    await changeTable(context, table, { type: "sit", club });
    await markSeen(context, tableId);
    return {};
  },
});
