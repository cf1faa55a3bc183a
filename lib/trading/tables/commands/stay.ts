import { z } from "zod";
import { defineCommand, nothing } from "@/lib/platform";
import { AT_OWN_TABLE } from "../access";
import { setAway } from "../attendance";
import { holdTable, markSeen } from "../store";

export const stay = defineCommand({
  ...AT_OWN_TABLE,
  name: "table.stay",
  summary: "Takes one's seat back from any stand-in, keeps the table open, and gives the server's time",
  input: nothing,
  output: z.object({ now: z.number() }),
  async run(context, { clubId, tableId }) {
    await setAway(context, await holdTable(context.db, tableId), clubId, null);
    await markSeen(context, tableId);
    return { now: context.now };
  },
});

export const stepAway = defineCommand({
  ...AT_OWN_TABLE,
  name: "table.stepAway",
  summary: "Keeps one's seat, but lets a computer play it until one is back",
  input: nothing,
  output: nothing,
  async run(context, { clubId, tableId }) {
    await setAway(context, await holdTable(context.db, tableId), clubId, "elsewhere");
    await markSeen(context, tableId);
    return {};
  },
});
