import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { loadLineup } from "../tactics";

export const tactics = defineQuery({
  name: "squad.tactics",
  summary: "The club's line-up, in the shape that squad.saveTactics takes",
  access: anyClub,
  input: nothing,
  run: ({ db }, { clubId }) => loadLineup(db, clubId),
});
