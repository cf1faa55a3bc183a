import { z } from "zod";
import { searchNames, toBadge } from "@/lib/clubs";
import { anyClub, defineQuery, lineInput, nameKey } from "@/lib/platform";
import type { Club } from "@/lib/platform/generated/client";
import { CLUBS_FOUND } from "../../rules/market/balance";
import { loadReputations } from "../reputations";

export const findClubs = defineQuery({
  name: "market.clubs",
  summary: "Other clubs whose name holds `search`, people's first, with their reputations",
  access: anyClub,
  input: z.object({ search: lineInput({ min: 0, max: 60 }).default("") }),
  async run(reader, { clubId }, { search }) {
    const key = nameKey(search);
    const { holds } = await searchNames(reader.db, search);
    // The very name comes apart from the rest, so that each is read along an index.
    const found = await reader.db.$queryRaw<Club[]>`
      SELECT * FROM (
        SELECT * FROM "Club" WHERE id <> ${clubId} AND "nameKey" = ${key}
        UNION (
          SELECT * FROM "Club" WHERE id <> ${clubId} AND ${holds}
          ORDER BY "accountId" IS NULL, "nameKey" LIMIT ${CLUBS_FOUND})) club
      ORDER BY "nameKey" <> ${key}, "accountId" IS NULL, "nameKey" LIMIT ${CLUBS_FOUND}`;
    const clubs = found.map(toBadge);
    const reputationOf = await loadReputations(
      reader,
      clubs.map(({ id }) => id),
    );
    return { clubs: clubs.map((club) => ({ club, reputation: reputationOf(club.id) })) };
  },
});
