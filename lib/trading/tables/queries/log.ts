import { z } from "zod";
import { amountInput, anyClub, defineQuery, idInput } from "@/lib/platform";
import { LOG_PAGE } from "../../rules/tables/balance";
import { earlyHappenings, happeningSchema, type LoggedMove } from "../../rules/tables/happenings";
import { offerIdOf } from "../../rules/tables/offers";
import { moveSchema } from "../../rules/tables/state";
import { readTableAs } from "../store";

export const log = defineQuery({
  name: "table.log",
  summary: `What happened at a table, oldest first: up to ${LOG_PAGE} moves after the given version`,
  access: anyClub,
  input: z.object({ tableId: idInput, after: amountInput({ min: 0, max: 2 ** 31 - 1 }).default(0) }),
  async run({ db }, { clubId }, { tableId, after }): Promise<{ moves: LoggedMove[] }> {
    await readTableAs(db, tableId, clubId);
    const rows = await db.tableMove.findMany({
      where: { tableId, version: { gt: after } },
      orderBy: { version: "asc" },
      take: LOG_PAGE,
    });
    const moves = rows.map((row) => {
      const move = moveSchema.parse(row.move);
      const happened =
        z.array(happeningSchema).nullable().parse(row.happened) ??
        earlyHappenings(move, offerIdOf(tableId, row.version));
      return { version: row.version, at: +row.at, clubId: row.clubId, isStandIn: "isStandIn" in move, happened };
    });
    return { moves };
  },
});
