import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, nothing, refresh, refuse } from "@/lib/platform";
import { changeSquad, playerIn } from "../players";
import { MAX_REGISTERED, SIGNINGS } from "../rules/balance";
import { register, whyNotRegister } from "../rules/recruits";

export const registerPlayer = defineCommand({
  name: "squad.registerPlayer",
  summary: "Registers a trialist for the league",
  access: anyClub,
  input: z.object({ playerId: idInput }),
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { playerId }) {
    await changeSquad(context.db, clubId, (state) => {
      if (!playerIn(state, playerId).onTrial) return state;
      const reason = whyNotRegister(state);
      if (reason) throw refuse(`squad.${reason}`, { max: MAX_REGISTERED, ...SIGNINGS });
      return register(state, playerId);
    });
    context.tell([clubId], refresh, { queries: ["squad", "career", "books"] });
    return {};
  },
});
