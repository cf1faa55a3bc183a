import { z } from "zod";
import { clubSubject, setShowsGoals } from "@/lib/clubs";
import { deposit } from "@/lib/ground";
import { anyClub, defineCommand, nothing, refresh, refuse } from "@/lib/platform";
import { loadGoals } from "../progress";
import { GOALS, goalsThatAre, rewardFor } from "../rules/goals";

export const claim = defineCommand({
  name: "goals.claim",
  summary: "Pays the reward of every goal that is met and not yet claimed. After the last, pages stop showing goals",
  access: anyClub,
  input: nothing,
  output: z.object({ claimed: z.array(z.enum(GOALS)), isFinished: z.boolean() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }) {
    const { goals } = await loadGoals(context.db, clubId);
    const claimed = goalsThatAre("met", goals);
    if (claimed.length === 0) throw refuse("goals.nothingToClaim");
    await context.db.claimedGoal.createMany({ data: claimed.map((goal) => ({ clubId, goal })) });

    await deposit(context, clubId, { from: "source:goals", amounts: rewardFor(claimed), reason: "goal" });

    const isFinished = goalsThatAre("open", goals).length === 0;
    if (isFinished) await setShowsGoals(context.db, clubId, false);
    context.tell([clubId], refresh, { queries: ["goals"] });
    return { claimed, isFinished };
  },
});
