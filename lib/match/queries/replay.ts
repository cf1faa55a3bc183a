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
    const match = await db.match.findFirst({ where: { id: matchId, clubId }, select: { replays: true } });
    if (!match) throw missing("match.unknown");
    const packed = match.replays[goal - 1];
    if (!packed) throw missing("match.noReplay");
    return { frames: unpack(replaySchema, packed).frames };
  },
});
