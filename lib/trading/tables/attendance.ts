import { z } from "zod";
import { onlineAmong, presenceChanged } from "@/lib/clubs";
import { defineHandler, defineJob, schedule, type Context } from "@/lib/platform";
import { after, realInstant } from "@/lib/platform/rules/time";
import { COVERED_AFTER } from "../rules/tables/balance";
import { seated } from "../rules/tables/outcome";
import type { Player, Table } from "../rules/tables/state";
import { tableSubject } from "./access";
import { changeTable } from "./change";
import { holdTable } from "./store";

/** A job this late was held up by an outage, in which nobody could have come back. */
const LATE = COVERED_AFTER / 5;

export async function setAway(context: Context, table: Table, clubId: string, away: Player["away"]): Promise<void> {
  if (seated(table, clubId)?.away !== away) await changeTable(context, table, { type: "away", clubId, away });
}

/** Gives a seat to a stand-in once its club has had no socket for a while, and gives it back when it has one. */
export const checkSeat = defineJob({
  clock: "real",
  name: "table.checkSeat",
  payload: z.object({ tableId: z.string(), clubId: z.string() }),
  subjects: ({ tableId }) => [tableSubject(tableId)],
  async run(context, { tableId, clubId }): Promise<void> {
    const { db, now, runtime } = context;
    const seat = await db.tableSeat.findFirst({ where: { tableId, clubId, isHeld: true } });
    if (!seat) return;
    const table = await holdTable(db, tableId);
    if (seated(table, clubId)?.away === "elsewhere") return;
    if ((await onlineAmong(db, [clubId])).has(clubId)) return setAway(context, table, clubId, null);
    if (!seat.droppedAt || after(realInstant(seat.droppedAt), COVERED_AFTER) > now) return;
    const present = runtime.clock.now();
    if (present - now > LATE) await schedule(context, checkSeat, after(present, COVERED_AFTER), { tableId, clubId });
    else await setAway(context, table, clubId, "dropped");
  },
});

async function note(context: Context, clubIds: readonly string[], hasDropped: boolean): Promise<void> {
  if (clubIds.length === 0) return;
  const { db, now } = context;
  const seats = await db.tableSeat.updateManyAndReturn({
    where: { clubId: { in: [...clubIds] }, isHeld: true, ...(!hasDropped && { droppedAt: { not: null } }) },
    data: { droppedAt: hasDropped ? new Date(now) : null },
    select: { tableId: true, clubId: true },
  });
  await schedule(context, checkSeat, after(now, hasDropped ? COVERED_AFTER : 0), ...seats);
}

export const watchSeats = defineHandler(presenceChanged, async (context, { arrived, left }) => {
  await note(context, arrived, false);
  await note(context, left, true);
});
