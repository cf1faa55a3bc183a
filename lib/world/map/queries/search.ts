import { z } from "zod";
import { searchInput, searchPattern, unbracketed } from "@/lib/alliances";
import { nameHolds } from "@/lib/clubs";
import { anyClub, defineQuery, nameKey } from "@/lib/platform";
import { SEARCH_RESULTS } from "../../rules/map/balance";
import { outlookOf, placesOf } from "../places";

export const search = defineQuery({
  name: "map.search",
  summary: "The homes of clubs, and the alliances, whose name or tag holds `search`: the closest matches first",
  access: anyClub,
  input: z.object({ search: searchInput }),
  async run(reader, { clubId }, input) {
    const { db } = reader;
    const [search, pattern] = [unbracketed(input.search), searchPattern(input.search)];
    if (pattern === "") return { places: [], alliances: [] };
    const clubs = await db.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Club" WHERE ${nameHolds(search)}
      ORDER BY "nameKey" LIKE ${`${pattern}%`} DESC, length("nameKey"), "nameKey" LIMIT ${SEARCH_RESULTS}`;
    const alliances = await db.$queryRaw<{ id: string; name: string; tag: string }[]>`
      SELECT id, name, tag FROM "Alliance" WHERE ${nameHolds(search)} OR "tagKey" = ${nameKey(search)}
      ORDER BY "tagKey" LIKE ${pattern} DESC, length("nameKey"), "nameKey" LIMIT ${SEARCH_RESULTS}`;
    const ids = clubs.map(({ id }) => id);
    return { places: await placesOf(reader, await outlookOf(reader, clubId), ids), alliances };
  },
});
