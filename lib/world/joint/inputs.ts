import { z } from "zod";
import { MAX_MEMBERS } from "@/lib/alliances/rules/balance";
import { idInput } from "@/lib/platform";

export const lineUpInput = {
  participantIds: z
    .array(idInput)
    .min(1)
    .max(MAX_MEMBERS)
    .overwrite((ids) => [...new Set(ids)]),
  /** The participant whose team plays the match. */
  teamClubId: idInput,
};
