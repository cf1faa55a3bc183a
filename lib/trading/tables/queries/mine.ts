import { defineQuery, nothing } from "@/lib/platform";
import { anyGuest } from "../access";
import { nextPrizeAt } from "../prize";
import { RECENT_TABLES } from "../../rules/tables/balance";
import { storedTable } from "../../rules/tables/stored";
import { viewOf, type TableView } from "../../rules/tables/view";

interface MyTables {
  /** Where the club sits now. */
  readonly tableId: string | null;
  /** Null while today's prize is still to be won. */
  readonly nextPrizeAt: number | null;
  readonly recent: readonly { readonly at: number; readonly table: TableView }[];
}

export const mine = defineQuery({
  name: "table.mine",
  summary: "One's seat, and the last tables one played at",
  access: anyGuest,
  input: nothing,
  async run(reader, { clubId, tableId }): Promise<MyTables> {
    const seats = await reader.db.tableSeat.findMany({
      where: { clubId, isHeld: null },
      orderBy: { takenAt: "desc" },
      take: RECENT_TABLES,
      select: { takenAt: true, table: { select: { state: true } } },
    });
    const recent = seats.map((seat) => ({ at: +seat.takenAt, table: viewOf(storedTable(seat.table.state)) }));
    return { tableId: tableId ?? null, recent, nextPrizeAt: await nextPrizeAt(reader, clubId) };
  },
});
