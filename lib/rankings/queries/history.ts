import { z } from "zod";
import { anyClub, defineQuery, idInput, missing } from "@/lib/platform";
import { toReal } from "@/lib/platform/rules/timeline";
import { LOAD_ENTRANTS } from "../entrants";
import { orderOf, placingIn } from "../order";
import { BOARD_NAMES, BOARDS } from "../rules/boards";
import { dayOfHour, startOfHour } from "../rules/hours";

export const history = defineQuery({
  name: "rankings.history",
  summary: "A club's or alliance's rank and score on entering a ranking, as each world day ended, and now",
  access: anyClub,
  input: z.object({ board: z.enum(BOARD_NAMES), id: idInput }),
  async run(reader, _club, { board, id }) {
    const [{ db }, { timeline }] = [reader, reader.runtime];
    const [[entrant], past, edition] = await Promise.all([
      LOAD_ENTRANTS[BOARDS[board].of](db, [id]),
      db.rankingHistory.findUnique({ where: { board_entrantId: { board, entrantId: id } } }),
      db.rankingEdition.findFirst(),
    ]);
    if (!entrant) throw missing("rankings.unknown");
    if (!past || !edition) return { points: [] };
    const { rank, score } = (await placingIn(db, await orderOf(db, board), id)) ?? {};
    if (!rank) return { points: [] };
    const points = past.hours
      .map((hour, index) => ({ hour, rank: past.ranks[index] ?? 0, score: past.scores[index] ?? 0 }))
      .filter(({ hour }) => hour < edition.hour)
      .concat({ hour: edition.hour, rank, score: score ?? 0 });
    return {
      points: points.map(({ hour, rank, score }) => ({
        at: toReal(timeline, startOfHour(hour)),
        day: dayOfHour(hour) + 1,
        rank,
        score,
      })),
    };
  },
});
