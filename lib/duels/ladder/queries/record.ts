import { levelOf } from "@/lib/ground/rules/estate";
import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { LICENSED_BUILDINGS } from "../../rules/ladder/balance";

export const record = defineQuery({
  name: "ladder.record",
  summary: "The levels of the caller's buildings that licences ask for, and how it ended its past seasons",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const [buildings, seasons] = await Promise.all([
      db.building.findMany({ where: { groundId: clubId }, select: { kind: true, level: true } }),
      db.ladderFinish.findMany({ where: { clubId }, orderBy: { season: "desc" }, omit: { clubId: true } }),
    ]);
    return {
      levels: Object.fromEntries(LICENSED_BUILDINGS.map((kind) => [kind, levelOf({ buildings }, kind)])),
      seasons,
    };
  },
});
