import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, nothing } from "@/lib/platform";
import { answerScenesByAssistant } from "../store";

export const skipScenes = defineCommand({
  name: "scene.skip",
  summary: "Lets the assistant answer every scene that is waiting. He never makes a promise",
  access: anyClub,
  input: nothing,
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }) {
    await answerScenesByAssistant(context, clubId);
    return {};
  },
});
