import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, refuse, rowIdInput } from "@/lib/platform";
import { openMatchday, playOtherFixtures } from "../matchday";
import { loadProgress, requireNextFixture } from "../progress";
import { stepOf } from "../rules/steps";

export const kickOff = defineCommand({
  name: "career.kickOff",
  summary: "Starts the next fixture, whose call-up must be announced. Asked again, it gives the same match",
  access: anyClub,
  input: z.object({ fixtureId: rowIdInput }),
  output: z.object({ matchId: z.string() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async prepare(reader, { clubId }, { fixtureId }) {
    const progress = await loadProgress(reader.db, clubId);
    await requireNextFixture(reader.db, progress, fixtureId);
    return playOtherFixtures(reader, progress);
  },
  async run(context, { clubId }, { fixtureId }, elsewhere) {
    const fixture = await requireNextFixture(context.db, await loadProgress(context.db, clubId), fixtureId);
    if (stepOf(fixture) === "callUp") throw refuse("career.noCallUp");
    return { matchId: fixture.matchId ?? (await openMatchday(context, clubId, fixture, elsewhere)) };
  },
});
