import { anyClub, defineQuery, nothing } from "@/lib/platform";
import type { Division } from "@/lib/squad/rules/balance";
import type { Finish } from "../rules/pyramid";
import { yearbookSchema } from "../yearbook";

export const history = defineQuery({
  name: "career.history",
  summary: "The club's finished seasons, newest first: the coach, the place, and who came and went that summer",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const rows = await db.pastSeason.findMany({ where: { clubId }, orderBy: { season: "desc" } });
    const seasons = rows.map(({ season, division, coachName, wasSacked, position, points, finish, yearbook }) => {
      const { left, arrived } = yearbookSchema.parse(yearbook);
      const outcome = { division: division as Division, finish: finish as Finish };
      return { season, ...outcome, coachName, wasSacked, position, points, left, arrived };
    });
    return { seasons };
  },
});
