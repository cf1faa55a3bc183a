import { createHash } from "node:crypto";
import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { defineCommand, forbid, idInput, type Context } from "@/lib/platform";
import { anyGuest, ownTable, tableSubject } from "../access";
import { newTableId, openTable, requireNoSeat, seatClub } from "../change";
import type { Table } from "../../rules/tables/state";
import { holdTable, readTable } from "../store";

/** Everyone from one table is sent to the same next one, with no new link to pass round. */
const nextTableId = (tableId: string): string =>
  createHash("sha256").update(`after/${tableId}`).digest("hex").slice(0, 24);

async function openLike(context: Context, last: Table, id: string, clubId: string): Promise<Table> {
  let table = await openTable(context, id, clubId, true);
  for (const player of last.players) if (player.isComputer) table = await seatClub(context, table, player.id);
  return table;
}

export const playAgain = defineCommand({
  name: "table.playAgain",
  summary: "Sits down at a new private table with the same company",
  access: anyGuest,
  input: z.object({ tableId: idInput }),
  output: z.object({ tableId: z.string() }),
  subjects: (guest, { tableId }) => [clubSubject(guest.clubId), tableSubject(nextTableId(tableId)), ...ownTable(guest)],
  async run(context, guest, { tableId }) {
    const { db } = context;
    const last = await readTable(db, tableId);
    if (!last.players.some(({ id }) => id === guest.clubId)) throw forbid("table.notYours");
    const id = nextTableId(tableId);
    if (guest.tableId === id) return { tableId: id };
    requireNoSeat(guest);
    const next = (await db.tradeTable.count({ where: { id } })) > 0 ? await holdTable(db, id) : undefined;
    const table =
      next?.phase === "waiting"
        ? await seatClub(context, next, guest.clubId)
        : await openLike(context, last, next ? newTableId() : id, guest.clubId);
    return { tableId: table.id };
  },
});
