import { z } from "zod";
import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import { amountInput, anyClub, defineQuery, lineInput, nameKey } from "@/lib/platform";
import { DIRECTORY_PAGE } from "../rules/balance";

/** What was typed, as text to look for: a tag may come in its brackets, and % or _ are no wildcards. */
function searchPattern(search: string): string {
  return nameKey(search.replace(/^\[(.*)\]$/, "$1")).replace(/[\\%_]/g, "\\$&");
}

export const directory = defineQuery({
  name: "alliance.directory",
  summary: "Alliances whose name or tag holds `search`, largest first",
  access: anyClub,
  input: z.object({
    search: lineInput({ min: 0, max: 100 }).default(""),
    page: amountInput({ min: 1, max: 10_000 }).default(1),
  }),
  async run({ db }, _club, { search, page }) {
    const holds = { contains: searchPattern(search) };
    const rows = await db.alliance.findMany({
      where: { OR: [{ nameKey: holds }, { tagKey: holds }] },
      orderBy: [{ members: { _count: "desc" } }, { nameKey: "asc" }],
      skip: (page - 1) * DIRECTORY_PAGE,
      take: DIRECTORY_PAGE + 1,
      include: {
        _count: { select: { members: true } },
        members: { where: { role: "jarl" }, select: { club: { select: BADGE_FIELDS } } },
      },
    });
    const alliances = rows
      .slice(0, DIRECTORY_PAGE)
      .flatMap(({ id, name, tag, description, members, _count }) =>
        members.map(({ club }) => ({ id, name, tag, description, memberCount: _count.members, jarl: toBadge(club) })),
      );
    return { alliances, hasMore: rows.length > DIRECTORY_PAGE };
  },
});
