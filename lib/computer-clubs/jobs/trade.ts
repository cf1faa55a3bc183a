import { defineHandler, defineJob, perform, schedule, type Context } from "@/lib/platform";
import { freshRandom } from "@/lib/platform/chance";
import { seededRandom } from "@/lib/platform/rules/random";
import { after } from "@/lib/platform/rules/time";
import { holdTable, TABLE_JOB, tableMoves, tradersCalled, type TableCaller } from "@/lib/trading";
import { isOverdue, type Turn } from "@/lib/trading/rules/tables/play";
import { TRADER_PAUSE } from "../rules/balance";
import { nextTraderMove } from "../rules/trader";

function make(context: Context, tableId: string, move: Turn): Promise<unknown> {
  const caller: TableCaller = { clubId: move.clubId, tableId, isStandIn: move.isStandIn };
  switch (move.type) {
    case "offer":
      return perform(context, tableMoves.makeOffer, caller, move);
    case "respond":
      return perform(context, tableMoves.respondToOffer, caller, move);
    case "cancel":
      return perform(context, tableMoves.cancelOffer, caller, move);
    case "done":
      return perform(context, tableMoves.setDone, caller, move);
    case "shame":
      return perform(context, tableMoves.giveShame, caller, move);
    case "accuse":
      return perform(context, tableMoves.accuse, caller, move);
    case "rule":
      return perform(context, tableMoves.giveVerdict, caller, move);
  }
}

/** Counted from the present, not from when the job was due, so that nobody trades through an outage. */
async function comeBackSoon(context: Context, tableId: string): Promise<void> {
  const now = context.runtime.clock.now();
  const pause = seededRandom(tableId, now).int(TRADER_PAUSE.min, TRADER_PAUSE.max);
  await schedule(context, trade, after(now, pause), { tableId });
}

/** One job a table looks at it every second or so, which spares people's moves from scheduling anything. */
export const trade = defineJob({
  ...TABLE_JOB,
  name: "computer.trade",
  async run(context, { tableId }): Promise<void> {
    const { db, now, runtime } = context;
    const table = await holdTable(db, tableId);
    if (table.phase === "results") return;
    const random = freshRandom();
    const move = isOverdue(table, runtime.clock.now()) ? undefined : nextTraderMove(table, now, random);
    if (move) await make(context, tableId, move);
    await comeBackSoon(context, tableId);
  },
});

export const wakeTraders = defineHandler(tradersCalled, (context, { tableId }) => comeBackSoon(context, tableId));
