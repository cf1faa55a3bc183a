import { z } from "zod";
import { toBadge } from "@/lib/clubs";
import { amountInput, anyClub, defineQuery, type Db } from "@/lib/platform";
import { stancesOf } from "../diplomacy/ties";
import { FLAG_FIELDS } from "../flags";
import { DIRECTORY_PAGE, MAX_MEMBERS } from "../rules/balance";
import { searchInput, searchPattern } from "../search";

async function fullAlliances(db: Db): Promise<string[]> {
  const full = await db.allianceMember.groupBy({
    by: "allianceId",
    having: { allianceId: { _count: { gte: MAX_MEMBERS } } },
  });
  return full.map(({ allianceId }) => allianceId);
}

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
    const holds = { contains: searchPattern(search) };
    const rows = await db.alliance.findMany({
      where: {
        OR: [{ nameKey: holds }, { tagKey: holds }],
        ...(recruiting && { recruiting, id: { notIn: await fullAlliances(db) } }),
      },
      orderBy: [{ members: { _count: "desc" } }, { nameKey: "asc" }],
      skip: (page - 1) * DIRECTORY_PAGE,
      take: DIRECTORY_PAGE + 1,
      select: { ...FLAG_FIELDS, description: true, recruiting: true, _count: { select: { members: true } } },
    });
    const viewer = await db.allianceMember.findUnique({ where: { clubId } });
    const stances = viewer && (await stancesOf(reader, viewer.allianceId));
    const alliances = rows.slice(0, DIRECTORY_PAGE).flatMap(({ members, _count, ...alliance }) =>
      members.map(({ club }) => ({
        ...alliance,
        memberCount: _count.members,
        jarl: toBadge(club),
        stance: stances?.get(alliance.id) ?? null,
      })),
    );
    return { alliances, hasMore: rows.length > DIRECTORY_PAGE };
  },
});
