import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, defineEvent, emit, idInput, nothing, refresh, refuse } from "@/lib/platform";
import { loadSquadState, playerIn, storeSquadState } from "../players";
import { MAX_REGISTERED, SIGNINGS } from "../rules/balance";
import type { Player } from "../rules/player";
import { register, whyNotRegister } from "../rules/recruits";

/** A handler that throws keeps him on trial. */
export const playerRegistering = defineEvent<{ clubId: string; player: Player }>("squad.playerRegistering");

export const registerPlayer = defineCommand({
  name: "squad.registerPlayer",
  summary: "Registers a trialist for the league",
  access: anyClub,
  input: z.object({ playerId: idInput }),
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { playerId }) {
    const state = await loadSquadState(context.db, clubId);
    const player = playerIn(state, playerId);
    if (!player.onTrial) return {};
    const reason = whyNotRegister(state);
    if (reason) throw refuse(`squad.${reason}`, { max: MAX_REGISTERED, ...SIGNINGS });
    await emit(context, playerRegistering, { clubId, player });
    await storeSquadState(context.db, clubId, register(state, playerId));
    context.tell([clubId], refresh, { queries: ["squad", "career", "books", "cards"] });
    return {};
  },
});
