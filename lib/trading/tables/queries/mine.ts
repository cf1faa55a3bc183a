import { defineQuery, nothing } from "@/lib/platform";
import { anyGuest } from "../access";
import { RECENT_TABLES } from "../../rules/tables/balance";
import { tableSchema } from "../../rules/tables/state";
import { viewOf, type TableView } from "../../rules/tables/view";

interface MyTables {
  /** Where the club sits now. */
  readonly tableId: string | null;
  readonly recent: readonly { readonly at: number; readonly table: TableView }[];
}

export const mine = defineQuery({
  name: "table.mine",
  summary: "One's seat, and the last tables one played at",
  access: anyGuest,
  input: nothing,
  async run({ db }, { clubId, tableId }): Promise<MyTables> {
    const seats = await db.tableSeat.findMany({
      where: { clubId, isHeld: null },
      orderBy: { takenAt: "desc" },
      take: RECENT_TABLES,
      select: { takenAt: true, table: { select: { state: true } } },
    });
    const recent = seats.map((seat) => ({ at: +seat.takenAt, table: viewOf(tableSchema.parse(seat.table.state)) }));
    return { tableId: tableId ?? null, recent };
  },
});
