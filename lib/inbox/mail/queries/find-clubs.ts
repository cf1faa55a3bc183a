import { z } from "zod";
import { searchNames, toBadge } from "@/lib/clubs";
import { anyClub, defineQuery, lineInput } from "@/lib/platform";
import type { Club } from "@/lib/platform/generated/client";
import { CLUBS_FOUND } from "../../rules/mail";

export const findClubs = defineQuery({
  name: "mail.findClubs",
  summary: "Other people's clubs whose name holds `search`, the closest first",
  access: anyClub,
  input: z.object({ search: lineInput({ min: 0, max: 100 }).default("") }),
  async run({ db }, { clubId }, { search }) {
    const { holds } = await searchNames(db, search);
    const rows = await db.$queryRaw<Club[]>`
      SELECT * FROM "Club"
      WHERE "accountId" IS NOT NULL AND id <> ${clubId} AND ${holds}
      ORDER BY length("nameKey"), "nameKey" LIMIT ${CLUBS_FOUND + 1}`;
    const clubs = rows.slice(0, CLUBS_FOUND).map((row) => ({ club: toBadge(row), managerName: row.managerName }));
    return { clubs, hasMore: rows.length > CLUBS_FOUND };
  },
});
