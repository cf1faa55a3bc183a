import { z } from "zod";
import { anyClub, defineQuery, idInput, missing } from "@/lib/platform";
import { unpack } from "../live/packing";
import { replaySchema } from "../live/replays";

export const goalReplay = defineQuery({
  name: "match.replay",
  summary: "The frames of a goal in one of your matches. The first goal is number 1",
  access: anyClub,
  input: z.object({ matchId: idInput, goal: z.int32().min(1) }),
  async run({ db }, { clubId }, { matchId, goal }) {
    const replay = await db.goalReplay.findFirst({ where: { matchId, goal, match: { clubId } } });
    if (!replay) throw missing("match.noReplay");
    return { frames: unpack(replaySchema, replay.film).frames };
  },
});
