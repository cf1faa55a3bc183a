import { z } from "zod";
import { anyClub, defineQuery, idInput } from "@/lib/platform";
import { viewOf, type TableView } from "../../rules/tables/view";
import { readTableAs } from "../store";

export const state = defineQuery({
  name: "table.state",
  summary: "A table as it stands. Once it is dealt, only its own three clubs may look",
  access: anyClub,
  input: z.object({ tableId: idInput }),
  run: async ({ db }, { clubId }, { tableId }): Promise<TableView> => viewOf(await readTableAs(db, tableId, clubId)),
});
