import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { viewOf } from "../../rules/scenes/view";
import { loadStory } from "../store";

export const currentScene = defineQuery({
  name: "scene.current",
  summary: "The scene on stage, the last one to finish, and the promises still open",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const { waiting, finished, promises } = await loadStory(db, clubId);
    return {
      scene: waiting[0] ? viewOf(waiting[0], "open") : null,
      finished: finished && viewOf(finished, "over"),
      promises: promises.map(({ kind, player, needed, matches }) => ({
        kind,
        player: player?.name ?? "",
        playerId: player?.id ?? null,
        needed,
        matches,
      })),
    };
  },
});
