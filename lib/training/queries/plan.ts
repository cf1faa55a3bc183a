import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { loadSquadState } from "@/lib/squad";
import { loadPlan } from "../plans";
import { assistantPlan } from "../rules/assistant";

export const plan = defineQuery({
  name: "training.plan",
  summary: "The coach's standing plan, if he has one, and what the assistant would do this week",
  access: anyClub,
  input: nothing,
  run: async ({ db }, { clubId }) => ({
    sessions: await loadPlan(db, clubId),
    proposal: assistantPlan(await loadSquadState(db, clubId)),
  }),
});
