import { z } from "zod";
import { defineCommand, idInput } from "@/lib/platform";
import { LIVE_MOVE, makeLiveMove, requestIdInput, storedOutput } from "../live-move";
import { RESPONSES } from "../../rules/tables/institutions";

export const respondToOffer = defineCommand({
  ...LIVE_MOVE,
  name: "table.respondToOffer",
  summary: "Accepts, rejects or snatches an offer made to one's club",
  input: z.object({ offerId: idInput, response: z.enum(RESPONSES), requestId: requestIdInput }),
  output: storedOutput,
  run: (context, guest, { requestId, ...answer }) =>
    makeLiveMove(context, guest, { type: "respond", clubId: guest.clubId, ...answer }, requestId),
});
