import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, nothing } from "@/lib/platform";
import { openMatchday, playOtherFixtures } from "../matchday";
import { loadProgress, tellProgress } from "../progress";
import { pageOf, stepOf, STEPS } from "../rules/steps";
import { beginNextSeason } from "../seasons";

/** It always ends at a step that waits for the coach, so sending it twice moves nothing twice. */
export const continueCareer = defineCommand({
  name: "career.continue",
  summary: "Runs the career to its next checkpoint: a call-up to announce, or a match to play",
  access: anyClub,
  input: nothing,
  output: z.object({
    step: z.enum(STEPS),
    href: z.string(),
    fixtureId: z.int().nullable(),
    matchId: z.string().nullable(),
  }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  prepare: async (reader, { clubId }) => playOtherFixtures(reader, await loadProgress(reader.db, clubId)),
  async run(context, { clubId }, _input, elsewhere) {
    const progress = await loadProgress(context.db, clubId);
    if (!progress.fixture) {
      await beginNextSeason(context, progress);
      tellProgress(context, clubId);
    } else if (stepOf(progress.fixture) === "kickOff") {
      await openMatchday(context, clubId, progress.fixture, elsewhere);
    }
    const { fixture } = await loadProgress(context.db, clubId);
    return {
      step: stepOf(fixture),
      href: pageOf(fixture),
      fixtureId: fixture?.id ?? null,
      matchId: fixture?.matchId ?? null,
    };
  },
});
