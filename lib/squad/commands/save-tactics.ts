import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, emit, nothing, refresh } from "@/lib/platform";
import { loadSquad } from "../players";
import { lineupSchema } from "../rules/lineup";
import { objectionToLineup } from "../rules/selection";
import { lineupChosen, storeLineup, upholdObjection } from "../tactics";

export const saveTactics = defineCommand({
  name: "squad.saveTactics",
  summary: "Sets the formation, eleven, bench, instructions, captain and takers for the matches to come",
  access: anyClub,
  input: lineupSchema,
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, lineup) {
    const squad = await loadSquad(context.db, clubId);
    // Only the career knows what kind of match is next, and its handler holds the line-up to that.
    upholdObjection(objectionToLineup(lineup, squad, undefined, "friendly"));
    await emit(context, lineupChosen, { clubId, lineup, squad });
    await storeLineup(context.db, clubId, lineup);
    context.tell([clubId], refresh, { queries: ["squad.tactics"] });
    return {};
  },
});
