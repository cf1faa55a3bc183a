import { z } from "zod";
import { defineCommand, idInput } from "@/lib/platform";
import { LIVE_MOVE, makeLiveMove, requestIdInput, storedOutput } from "../live-move";

export const cancelOffer = defineCommand({
  ...LIVE_MOVE,
  name: "table.cancelOffer",
  summary: "Takes back one's own open offer",
  input: z.object({ offerId: idInput, requestId: requestIdInput }),
  output: storedOutput,
  run: (context, guest, { offerId, requestId }) =>
    makeLiveMove(context, guest, { type: "cancel", clubId: guest.clubId, offerId }, requestId),
});
