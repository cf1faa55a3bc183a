import { z } from "zod";
import { ALLIANCE_NAMES, searchInput, unbracketed } from "@/lib/alliances";
import { searchNames } from "@/lib/clubs";
import { FEW_NAMES } from "@/lib/clubs/rules/search";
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
    const key = nameKey(unbracketed(input.search));
    if (key === "") return { places: [], alliances: [] };
    const [ofClubs, ofAlliances] = await Promise.all([searchNames(db, key), searchNames(db, key, ALLIANCE_NAMES)]);
    // The closest matches are sought apart from the shortest, so that each is read along an index.
    const [clubs, alliances] = await Promise.all([
      db.$queryRaw<{ id: string }[]>`
        SELECT id FROM (
          SELECT * FROM (SELECT id, "nameKey" FROM "Club" WHERE "nameKey" >= ${key} ORDER BY 2 LIMIT ${FEW_NAMES}) next
          WHERE starts_with("nameKey", ${key})
          UNION (
            SELECT id, "nameKey" FROM "Club" WHERE ${ofClubs.holds}
            ORDER BY length("nameKey"), "nameKey" LIMIT ${SEARCH_RESULTS})) club
        ORDER BY starts_with("nameKey", ${key}) DESC, length("nameKey"), "nameKey" LIMIT ${SEARCH_RESULTS}`,
      db.$queryRaw<{ id: string; name: string; tag: string }[]>`
        SELECT id, name, tag FROM (
          SELECT * FROM "Alliance" WHERE "tagKey" = ${key}
          UNION (
            SELECT * FROM "Alliance" WHERE ${ofAlliances.holds}
            ORDER BY length("nameKey"), "nameKey" LIMIT ${SEARCH_RESULTS})) alliance
        ORDER BY "tagKey" = ${key} DESC, length("nameKey"), "nameKey" LIMIT ${SEARCH_RESULTS}`,
    ]);
    const ids = clubs.map(({ id }) => id);
    return { places: await placesOf(reader, await outlookOf(reader, clubId), ids), alliances };
  },
});
