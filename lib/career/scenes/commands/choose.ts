import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, invalid, nothing, refuse } from "@/lib/platform";
import { choicesAt, choose, keyOf } from "../../rules/scenes/walk";
import { answerScenes, loadStory } from "../store";

export const chooseInScene = defineCommand({
  name: "scene.choose",
  summary: "Answers the scene on stage. `key` comes with the scene, so an answer counts once",
  access: anyClub,
  input: z.object({ key: idInput, choice: idInput }),
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { key, choice }) {
    const [showing] = (await loadStory(context.db, clubId)).waiting;
    if (!showing || keyOf(showing) !== key) throw refuse("scene.movedOn");
    const options = choicesAt(showing);
    if (!options.includes(choice)) throw invalid("choice", "common.notAnOption", { options: options.join(", ") });
    await answerScenes(context, clubId, (stage, random) => choose(stage, choice, random));
    return {};
  },
});
