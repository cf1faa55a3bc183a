import { z } from "zod";
import { clubSubject, requireVoice } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, lineInput, missing, nothing, refresh, type Context } from "@/lib/platform";
import { PLAYER_NAME } from "../rules/balance";
import type { Name } from "../rules/names";

export async function namePlayer(context: Context, playerId: string, name: Partial<Name>): Promise<void> {
  const { clubId } = await context.db.player.update({ where: { id: playerId }, data: name, select: { clubId: true } });
  context.tell([clubId], refresh, { queries: ["squad", "cards", "career"] });
}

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
    const player = await context.db.player.findFirst({ where: { id: playerId, clubId }, select: { lastName: true } });
    if (!player) throw missing("squad.notInSquad", { playerId });
    // Other people see the surname, in duels.
    if (name.lastName !== player.lastName) await requireVoice(context, clubId, name.lastName);
    await namePlayer(context, playerId, name);
    return {};
  },
});
