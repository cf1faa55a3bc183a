import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, refuse, rowIdInput } from "@/lib/platform";
import { loadSquadState, upholdObjection } from "@/lib/squad";
import { objectionToCallUp } from "@/lib/squad/rules/selection";
import { fileCallUp } from "../call-up";
import { stopAt, stopSchema } from "../checkpoint";
import { loadProgress, requireNextFixture, tellProgress } from "../progress";
import { kindOf } from "../rules/calendar";

/** Far above any squad, so that a list that is merely too long meets the rule and its explanation. */
const MOST_IDS = 100;

export const announceCallUp = defineCommand({
  name: "career.announceCallUp",
  summary: "Files the list of 11 to 18 for this week's fixture, for good, and fits the line-up to it",
  access: anyClub,
  input: z.object({ fixtureId: rowIdInput, playerIds: z.array(idInput).max(MOST_IDS) }),
  output: stopSchema,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { fixtureId, playerIds }) {
    const progress = await loadProgress(context, clubId);
    const fixture = await requireNextFixture(context.db, progress, fixtureId);
    const kind = kindOf(fixture.matchday);
    if (kind === "friendly") throw refuse("career.friendlyNeedsNoList");
    if (fixture.callUp.length > 0) {
      if ([...playerIds].sort().join() === [...fixture.callUp].sort().join()) return stopAt(progress);
      throw refuse("career.listClosed");
    }
    if (progress.step !== "callUp") throw refuse("career.notDue", { step: progress.step });

    const squad = await loadSquadState(context.db, clubId);
    upholdObjection(objectionToCallUp(playerIds, squad.players, kind));
    await fileCallUp(context, { ...progress, fixture }, squad, playerIds);
    tellProgress(context, clubId);
    return stopAt(await loadProgress(context, clubId));
  },
});
