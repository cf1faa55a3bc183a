import { z } from "zod";
import { amountInput, anyClub, defineQuery, type Reader } from "@/lib/platform";
import { DUELS_PER_PAGE } from "../../rules/play/balance";
import { toDuel } from "../duel";
import { billOf } from "./bill";

/** A club's duels as it may see them, the newest first. */
export async function duelsOf(
  reader: Reader,
  clubId: string,
  page: { skip?: number; take: number },
): Promise<ReturnType<typeof billOf>[]> {
  const rows = await reader.db.duel.findMany({
    where: { OR: [{ attackerId: clubId }, { defenderId: clubId }] },
    orderBy: [{ startedAt: "desc" }, { id: "asc" }],
    ...page,
  });
  return rows.map((row) => billOf(reader, toDuel(row), row.defenderId === clubId ? "home" : "away"));
}

export const listDuels = defineQuery({
  name: "duel.list",
  summary: "Your duels of the last 30 days, the newest first. `older` is the `skip` of the next page",
  access: anyClub,
  input: z.object({ skip: amountInput({ min: 0, max: 100_000 }).default(0) }),
  async run(reader, { clubId }, { skip }) {
    const duels = await duelsOf(reader, clubId, { skip, take: DUELS_PER_PAGE + 1 });
    return {
      duels: duels.slice(0, DUELS_PER_PAGE),
      older: duels.length > DUELS_PER_PAGE ? skip + DUELS_PER_PAGE : null,
    };
  },
});
