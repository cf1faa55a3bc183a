import { z } from "zod";
import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import { anyClub, defineQuery, lineInput, nameKey } from "@/lib/platform";
import { CLUBS_FOUND } from "../../rules/market/balance";
import { loadReputations } from "../reputations";

export const findClubs = defineQuery({
  name: "market.clubs",
  summary: "Other clubs whose name holds `search`, people's first, with their reputations",
  access: anyClub,
  input: z.object({ search: lineInput({ min: 0, max: 60 }).default("") }),
  async run(reader, { clubId }, { search }) {
    const key = nameKey(search);
    const found = await reader.db.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Club" WHERE id <> ${clubId} AND strpos("nameKey", ${key}) > 0
      ORDER BY "nameKey" <> ${key}, "accountId" IS NULL, "nameKey" LIMIT ${CLUBS_FOUND}`;
    const ids = found.map(({ id }) => id);
    const rows = await reader.db.club.findMany({ where: { id: { in: ids } }, select: BADGE_FIELDS });
    const clubs = rows.map(toBadge).sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
    const reputationOf = await loadReputations(reader, clubs);
    return { clubs: clubs.map((club) => ({ club, reputation: reputationOf(club.id) })) };
  },
});
