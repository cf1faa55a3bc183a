import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { MANAGER_NAME } from "@/lib/clubs/rules/limits";
import { anyClub, defineCommand, lineInput, type Context } from "@/lib/platform";
import { fromInput, isStale, stopAt, stopSchema } from "../checkpoint";
import { playElsewhere, type Elsewhere } from "../elsewhere";
import { openMatchday, playWithoutCoach } from "../matchday";
import { loadProgress, tellProgress, type Progress } from "../progress";

import { pageOf, type Step } from "../rules/steps";
import { beginNextSeason } from "../seasons";
import { train } from "../week";

const STEPS_WITH_MATCHES: readonly Step[] = ["kickOff", "caretaker", "playOffs"];

async function takeStep(
  context: Context,
  progress: Progress,
  elsewhere?: Elsewhere,
  coachName?: string,
): Promise<void> {
  switch (progress.step) {
    case "training":
      return train(context, progress);
    case "kickOff":
      return openMatchday(context, progress, elsewhere);
    case "caretaker":
    case "playOffs":
      return playWithoutCoach(context, progress, elsewhere);
    case "seasonOver":
      return beginNextSeason(context, progress, coachName);
    default:
    // The other steps are the coach's to take, and Continue only leads him to them.
  }
}

export const continueCareer = defineCommand({
  name: "career.continue",
  summary: "Runs the career to its next checkpoint: trains, kicks off, or starts the next season, as is due",
  access: anyClub,
  input: z.object({
    from: fromInput,
    /** Who takes over, when the season that follows a sacking begins. */
    coachName: lineInput(MANAGER_NAME).optional(),
  }),
  output: stopSchema,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async prepare(reader, { clubId }, { from }) {
    const progress = await loadProgress(reader, clubId);
    const hasMatches = !isStale(from, progress) && STEPS_WITH_MATCHES.includes(progress.step);
    return hasMatches ? playElsewhere(reader, progress) : undefined;
  },
  async run(context, { clubId }, { from, coachName }, elsewhere) {
    const before = await loadProgress(context, clubId);
    if (isStale(from, before)) return stopAt(before);
    await takeStep(context, before, elsewhere, coachName);
    tellProgress(context, clubId);
    const stop = stopAt(await loadProgress(context, clubId));
    // The reports of the sessions are read before whatever follows them.
    return before.step === "training" ? { ...stop, href: pageOf("training", null) } : stop;
  },
});
