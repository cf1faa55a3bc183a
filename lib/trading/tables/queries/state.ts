import { z } from "zod";
import { anyClub, defineQuery, forbid, idInput } from "@/lib/platform";
import { hasStarted, viewOf, type TableView } from "../../rules/tables/view";
import { readTable } from "../store";

export const state = defineQuery({
  name: "table.state",
  summary: "A table as it stands. Once it is dealt, only its own three clubs may look",
  access: anyClub,
  input: z.object({ tableId: idInput }),
  async run({ db }, { clubId }, { tableId }): Promise<TableView> {
    const table = await readTable(db, tableId);
    if (hasStarted(table) && !table.players.some(({ id }) => id === clubId)) throw forbid("table.notYours");
    return viewOf(table);
  },
});
