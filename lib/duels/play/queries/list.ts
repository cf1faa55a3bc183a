import { z } from "zod";
import { amountInput, anyClub, defineQuery } from "@/lib/platform";
import { DUELS_PER_PAGE } from "../../rules/play/balance";
import { toDuel } from "../duel";
import { billOf } from "./bill";

export const listDuels = defineQuery({
  name: "duel.list",
  summary: "Your duels of the last 30 days, the newest first. `older` is the `skip` of the next page",
  access: anyClub,
  input: z.object({ skip: amountInput({ min: 0, max: 100_000 }).default(0) }),
  async run(reader, { clubId }, { skip }) {
    const rows = await reader.db.duel.findMany({
      where: { OR: [{ attackerId: clubId }, { defenderId: clubId }] },
      orderBy: [{ startedAt: "desc" }, { id: "asc" }],
      skip,
      take: DUELS_PER_PAGE + 1,
    });
    return {
      duels: rows
        .slice(0, DUELS_PER_PAGE)
        .map((row) => billOf(reader, toDuel(row), row.defenderId === clubId ? "home" : "away")),
      older: rows.length > DUELS_PER_PAGE ? skip + DUELS_PER_PAGE : null,
    };
  },
});
