import { z } from "zod";
import { anyClub, defineQuery, idInput } from "@/lib/platform";
import { tableFigures, type RoundFigures } from "../../rules/tables/figures";
import { worldAverages } from "../ending";
import { prizeWithheld } from "../prize";
import { readTableAs } from "../store";

interface Results {
  readonly rounds: readonly RoundFigures[];
  /** Each round as three average people play it. Computers count for nothing here. */
  readonly world: readonly RoundFigures[];
  /** How much of each good the caller won here: 0 if the day's prize was won earlier, null if none was at stake. */
  readonly prize: number | null;
  /** Why fair play allowed none. */
  readonly withheld: "household" | "barred" | null;
}

export const results = defineQuery({
  name: "table.results",
  summary: "A table's trades, snatches and points by round, the world's averages, and one's prize",
  access: anyClub,
  input: z.object({ tableId: idInput }),
  async run(reader, { clubId }, { tableId }): Promise<Results> {
    const { db } = reader;
    const { banked, isPrivate } = await readTableAs(db, tableId, clubId);
    const seat = await db.tableSeat.findUnique({ where: { tableId_clubId: { tableId, clubId } } });
    const prize = seat?.prize ?? null;
    const withheld = prize === null && !isPrivate ? await prizeWithheld(reader, tableId, clubId) : null;
    return { rounds: tableFigures(banked), world: await worldAverages(db), prize, withheld };
  },
});
