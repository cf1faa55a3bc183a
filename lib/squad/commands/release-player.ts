import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, defineEvent, emit, idInput, nothing, refresh, refuse } from "@/lib/platform";
import { loadSquadState, playerIn, storeSquadState } from "../players";
import { FEWEST_KEPT, FEELINGS } from "../rules/balance";
import { applyEffect } from "../rules/effects";
import type { SquadPlayer } from "../rules/life";
import { without } from "../rules/recruits";

/** A handler that throws keeps him at the club. */
export const playerLeaving = defineEvent<{ clubId: string; player: SquadPlayer }>("squad.playerLeaving");
/** After the squad has been stored without them. */
export const playersLeft = defineEvent<{ clubId: string }>("squad.playersLeft");

export const releasePlayer = defineCommand({
  name: "squad.releasePlayer",
  summary: "Lets a player or a trialist go, for good",
  access: anyClub,
  input: z.object({ playerId: idInput }),
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { playerId }) {
    const state = await loadSquadState(context.db, clubId);
    const player = playerIn(state, playerId);
    const regulars = state.players.filter(({ life }) => !life.standIn);
    if (regulars.length <= FEWEST_KEPT) throw refuse("squad.tooFewToRelease", { min: FEWEST_KEPT });
    await emit(context, playerLeaving, { clubId, player });
    const happiness = {
      part: "teammates",
      change: player.onTrial ? 0 : FEELINGS.mateReleased,
      reason: "mateReleased",
    } as const;
    const remaining = without(state, (other) => other === player);
    await storeSquadState(context.db, clubId, applyEffect(remaining, "everyone", { happiness }));
    await emit(context, playersLeft, { clubId });
    context.tell([clubId], refresh, { queries: ["squad", "career", "books", "ground"] });
    return {};
  },
});
