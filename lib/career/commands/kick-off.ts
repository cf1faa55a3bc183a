import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, refuse, rowIdInput, type Reader } from "@/lib/platform";
import { stopAt, stopSchema } from "../checkpoint";
import { playElsewhere } from "../elsewhere";
import { openMatchday } from "../matchday";
import { loadProgress, requireNextFixture, tellProgress, type Progress } from "../progress";

async function requireReady(reader: Reader, clubId: string, fixtureId: number): Promise<Progress> {
  const progress = await loadProgress(reader, clubId);
  const { step } = progress;
  await requireNextFixture(reader.db, progress, fixtureId);
  if (step === "kickOff" || step === "match") return progress;
  throw step === "callUp" ? refuse("career.noCallUp") : refuse("career.notDue", { step });
}

export const kickOff = defineCommand({
  name: "career.kickOff",
  summary: "Starts this week's fixture, or says what has to come first. Asked again, it gives the same match",
  access: anyClub,
  input: z.object({ fixtureId: rowIdInput }),
  output: stopSchema,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async prepare(reader, { clubId }, { fixtureId }) {
    const progress = await requireReady(reader, clubId, fixtureId);
    return progress.step === "kickOff" ? playElsewhere(reader, progress) : undefined;
  },
  async run(context, { clubId }, { fixtureId }, elsewhere) {
    const progress = await requireReady(context, clubId, fixtureId);
    if (progress.step === "kickOff") await openMatchday(context, progress, elsewhere);
    tellProgress(context, clubId);
    return stopAt(await loadProgress(context, clubId));
  },
});
