import { z } from "zod";
import { amountInput, anyClub, defineQuery, lineInput, nameKey } from "@/lib/platform";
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
    const contains = nameKey(search).replace(/[\\%_]/g, "\\$&");
    const rows = await db.ground.findMany({
      where: { clubId: { not: clubId }, NOT: { site: { kind: "satellite" } }, club: { nameKey: { contains } } },
      orderBy: [{ club: { accountId: { sort: "asc", nulls: "last" } } }, { club: { nameKey: "asc" } }],
      skip: (page - 1) * GROUNDS_PER_PAGE,
      take: GROUNDS_PER_PAGE + 1,
      select: PUBLIC_FIELDS,
    });
    return { grounds: rows.slice(0, GROUNDS_PER_PAGE).map(toPublicGround), hasMore: rows.length > GROUNDS_PER_PAGE };
  },
});
