import { z } from "zod";
import { replaySchema, unpack } from "@/lib/match";
import { anyClub, defineQuery, missing } from "@/lib/platform";
import { DAY } from "@/lib/platform/rules/time";
import { KEPT_FOR } from "../../rules/play/balance";
import { loadSeenDuel } from "../duel";
import { duelInput } from "../seating";

export const duelReplay = defineQuery({
  name: "duel.replay",
  summary: "The frames of a goal in one of your duels, for 14 days. The first goal is number 1",
  access: anyClub,
  input: duelInput.extend({ goal: z.int32().min(1) }),
  async run({ db, now }, { clubId }, { duelId, goal }) {
    const { duel } = await loadSeenDuel(db, clubId, duelId);
    const replay = await db.duelReplay.findUnique({ where: { duelId_goal: { duelId, goal } } });
    if (!replay || now - duel.startedAt > KEPT_FOR.replays)
      throw missing("duel.noReplay", { days: KEPT_FOR.replays / DAY });
    return { frames: unpack(replaySchema, replay.film).frames };
  },
});
