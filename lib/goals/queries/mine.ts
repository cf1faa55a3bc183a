import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { loadGoals } from "../progress";

export const mine = defineQuery({
  name: "goals.mine",
  summary: "A new club's goals in order, each open, met or claimed, and whether pages show the next one",
  access: anyClub,
  input: nothing,
  run: ({ db }, { clubId }) => loadGoals(db, clubId),
});
