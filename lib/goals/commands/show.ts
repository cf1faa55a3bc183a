import { z } from "zod";
import { clubSubject, setShowsGoals } from "@/lib/clubs";
import { anyClub, defineCommand, nothing, refresh, refuse } from "@/lib/platform";
import { loadGoals } from "../progress";

export const show = defineCommand({
  name: "goals.show",
  summary: "Takes the next goal off every page, or brings it back. Rewards can be claimed either way",
  access: anyClub,
  input: z.object({ isShown: z.boolean() }),
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { isShown }) {
    const { goals } = await loadGoals(context.db, clubId);
    if (isShown && goals.every(({ state }) => state === "claimed")) throw refuse("goals.finished");
    await setShowsGoals(context.db, clubId, isShown);
    context.tell([clubId], refresh, { queries: ["goals"] });
    return {};
  },
});
