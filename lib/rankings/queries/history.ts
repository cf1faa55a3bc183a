import { z } from "zod";
import { anyClub, defineQuery, idInput, missing } from "@/lib/platform";
import { toReal } from "@/lib/platform/rules/timeline";
import { loadLines } from "../lines";
import { BOARD_NAMES } from "../rules/boards";
import { dayOfHour, startOfHour } from "../rules/hours";

export const history = defineQuery({
  name: "rankings.history",
  summary: "A club's or alliance's rank and score on entering a ranking, as each world day ended, and now",
  access: anyClub,
  input: z.object({ board: z.enum(BOARD_NAMES), id: idInput }),
  async run({ db, runtime: { timeline } }, _club, { board, id }) {
    const [lines, past, edition] = await Promise.all([
      loadLines(db, board, [id]),
      db.rankingHistory.findUnique({ where: { board_entrantId: { board, entrantId: id } } }),
      db.rankingEdition.findFirst(),
    ]);
    const line = lines.get(id);
    if (!line) throw missing("rankings.unknown");
    if (!past || !edition || line.rank === null) return { points: [] };
    const points = past.hours
      .map((hour, index) => ({ hour, rank: past.ranks[index] ?? 0, score: past.scores[index] ?? 0 }))
      .filter(({ hour }) => hour < edition.hour)
      .concat({ hour: edition.hour, rank: line.rank, score: line.score });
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
