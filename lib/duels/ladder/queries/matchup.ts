import { z } from "zod";
import { anyClub, defineQuery, idInput, refuse } from "@/lib/platform";
import { loadSquadState } from "@/lib/squad";
import { purseLeft } from "../../play/purse";
import { bestRatingOf } from "../../rules/play/team";

export const matchup = defineQuery({
  name: "ladder.matchup",
  summary:
    "The rating of the best eleven of the caller and of a rival in its league, and how much more challenges can win the caller today",
  access: anyClub,
  input: z.object({ clubId: idInput }),
  async run(reader, { clubId }, { clubId: rivalId }) {
    const { db } = reader;
    const isRival = await db.ladderPlace.count({
      where: { clubId: rivalId, league: { places: { some: { clubId } } } },
    });
    if (!isRival) throw refuse("ladder.otherLeague");
    const ratingOf = async (id: string): Promise<number> => Math.round(bestRatingOf(await loadSquadState(db, id)));
    return { own: await ratingOf(clubId), theirs: await ratingOf(rivalId), purse: await purseLeft(reader, clubId) };
  },
});
