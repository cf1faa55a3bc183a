import { clubClosing } from "@/lib/clubs";
import { defineCommand, defineHandler, nothing, perform } from "@/lib/platform";
import { AT_OWN_TABLE } from "../access";
import { changeTable } from "../change";
import { holdTable } from "../store";

export const leave = defineCommand({
  ...AT_OWN_TABLE,
  name: "table.leave",
  summary: "Gets up from one's table",
  input: nothing,
  output: nothing,
  async run(context, { clubId, tableId }) {
    await changeTable(context, await holdTable(context.db, tableId), { type: "leave", clubId });
    return {};
  },
});

export const giveUpSeat = defineHandler(clubClosing, async (context, { clubId }) => {
  const isSeated = await context.db.tableSeat.count({ where: { clubId, isHeld: true } });
  if (isSeated) await perform(context, leave, { clubId }, {});
});
