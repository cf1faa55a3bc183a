import { z } from "zod";
import { searchNames, toBadge } from "@/lib/clubs";
import { amountInput, anyClub, defineQuery } from "@/lib/platform";
import { stancesOf } from "../diplomacy/ties";
import { FLAG_FIELDS } from "../flags";
import { DIRECTORY_PAGE, MAX_MEMBERS } from "../rules/balance";
import { ALLIANCE_NAMES, searchInput, unbracketed } from "../search";

export const directory = defineQuery({
  name: "alliance.directory",
  summary: "Alliances whose name or tag holds `search`, largest first; with `recruiting`, those that one can apply to",
  access: anyClub,
  input: z.object({
    search: searchInput,
    recruiting: z.boolean().default(false),
    page: amountInput({ min: 1, max: 10_000 }).default(1),
  }),
  async run(reader, { clubId }, { search, recruiting, page }) {
    const { db } = reader;
    const { holds } = await searchNames(db, unbracketed(search), ALLIANCE_NAMES);
    const found = await db.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Alliance"
      WHERE ${holds} AND (NOT ${recruiting} OR (recruiting AND "memberCount" < ${MAX_MEMBERS}))
      ORDER BY "memberCount" DESC, "nameKey" OFFSET ${(page - 1) * DIRECTORY_PAGE} LIMIT ${DIRECTORY_PAGE + 1}`;
    const rows = await db.alliance.findMany({
      where: { id: { in: found.map(({ id }) => id) } },
      orderBy: [{ memberCount: "desc" }, { nameKey: "asc" }],
      select: { ...FLAG_FIELDS, description: true, recruiting: true, memberCount: true },
    });
    const viewer = await db.allianceMember.findUnique({ where: { clubId } });
    const stances = viewer && (await stancesOf(reader, viewer.allianceId));
    const alliances = rows.slice(0, DIRECTORY_PAGE).flatMap(({ members, ...alliance }) =>
      members.map(({ club }) => ({
        ...alliance,
        jarl: toBadge(club),
        stance: stances?.get(alliance.id) ?? null,
      })),
    );
    return { alliances, hasMore: rows.length > DIRECTORY_PAGE };
  },
});
