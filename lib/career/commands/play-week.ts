import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, type Context } from "@/lib/platform";
import { freshRandom } from "@/lib/platform/chance";
import { changeSquad, loadSquadState } from "@/lib/squad";
import { registerByAssistant } from "@/lib/squad/rules/recruits";
import { fileCallUp } from "../call-up";
import { fromInput, isStale, stopAt, stopSchema } from "../checkpoint";
import { playElsewhere } from "../elsewhere";
import { openMatchday } from "../matchday";
import { loadProgress, tellProgress, type Progress } from "../progress";
import { kindOf } from "../rules/calendar";
import { namedIn } from "../rules/selectable";
import { pickedByAssistant } from "../rules/team";
import { answerScenesByAssistant } from "../scenes/store";
import { train } from "../week";

/** Takes one routine step, and says whether there was one to take. */
async function assist(context: Context, progress: Progress): Promise<boolean> {
  const { db } = context;
  const { clubId, step, fixture } = progress;
  const kind = kindOf(progress.matchday);
  if (step === "scene") await answerScenesByAssistant(context, clubId);
  else if (step === "training") {
    await train(context, progress);
    await changeSquad(db, clubId, (squad) => pickedByAssistant(squad, kind, freshRandom()));
  } else if (step === "callUp" && fixture) {
    const squad = pickedByAssistant(registerByAssistant(await loadSquadState(db, clubId)), kind, freshRandom());
    await fileCallUp(context, { ...progress, fixture }, squad, namedIn(squad.lineup));
  } else return false;
  return true;
}

export const playWeek = defineCommand({
  name: "career.playWeek",
  summary:
    "Leaves what remains of the week to the assistant: scenes, training, the list and the eleven. Ends at kick-off",
  access: anyClub,
  input: z.object({ from: fromInput }),
  output: stopSchema,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async prepare(reader, { clubId }, { from }) {
    const progress = await loadProgress(reader, clubId);
    const { fixture, board, step } = progress;
    const willKickOff = fixture && !board.isSacked && step !== "match" && step !== "locked";
    return willKickOff && !isStale(from, progress) ? playElsewhere(reader, progress) : undefined;
  },
  async run(context, { clubId }, { from }, elsewhere) {
    let progress = await loadProgress(context, clubId);
    if (isStale(from, progress)) return stopAt(progress);
    while (await assist(context, progress)) progress = await loadProgress(context, clubId);
    if (progress.step === "kickOff") await openMatchday(context, progress, elsewhere);
    tellProgress(context, clubId);
    return stopAt(await loadProgress(context, clubId));
  },
});
