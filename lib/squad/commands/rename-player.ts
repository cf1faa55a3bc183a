import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, lineInput, missing, nothing, refresh } from "@/lib/platform";
import { PLAYER_NAME } from "../rules/balance";

export const renamePlayer = defineCommand({
  name: "squad.renamePlayer",
  summary: "Changes the name or nickname of one of the club's players",
  access: anyClub,
  input: z.object({
    playerId: idInput,
    firstName: lineInput(PLAYER_NAME),
    lastName: lineInput(PLAYER_NAME),
    nickname: lineInput({ ...PLAYER_NAME, min: 0 }).optional(),
  }),
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { playerId, ...name }) {
    const { count } = await context.db.player.updateMany({ where: { id: playerId, clubId }, data: name });
    if (count === 0) throw missing("squad.notInSquad", { playerId });
    context.tell([clubId], refresh, { queries: ["squad", "cards", "career"] });
    return {};
  },
});
