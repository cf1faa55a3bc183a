import { z } from "zod";
import { searchNames } from "@/lib/clubs";
import { amountInput, anyClub, defineQuery, lineInput } from "@/lib/platform";
import { PUBLIC_FIELDS, toPublicGround } from "../public-ground";
import { GROUNDS_PER_PAGE } from "../rules/balance";

export const directory = defineQuery({
  name: "ground.directory",
  summary: "Other clubs' grounds whose name holds `search`: people's first, then the computer's",
  access: anyClub,
  input: z.object({
    search: lineInput({ min: 0, max: 100 }).default(""),
    page: amountInput({ min: 1, max: 10_000 }).default(1),
  }),
  async run({ db }, { clubId }, { search, page }) {
    const { holds } = await searchNames(db, search);
    const clubs = await db.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Club" WHERE id <> ${clubId} AND ${holds}
      ORDER BY "accountId", "nameKey" OFFSET ${(page - 1) * GROUNDS_PER_PAGE} LIMIT ${GROUNDS_PER_PAGE + 1}`;
    const ids = clubs.map(({ id }) => id);
    const rows = await db.ground.findMany({ where: { id: { in: ids } }, select: PUBLIC_FIELDS });
    rows.sort((one, other) => ids.indexOf(one.club.id) - ids.indexOf(other.club.id));
    return { grounds: rows.slice(0, GROUNDS_PER_PAGE).map(toPublicGround), hasMore: rows.length > GROUNDS_PER_PAGE };
  },
});
