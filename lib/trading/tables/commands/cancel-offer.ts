import { z } from "zod";
import { defineCommand, idInput } from "@/lib/platform";
import { takeShortcut } from "../shortcut";
import { by, LIVE_MOVE, makeLiveMove, requestIdInput, storedOutput } from "../turns";

export const cancelOffer = defineCommand({
  ...LIVE_MOVE,
  name: "table.cancelOffer",
  summary: "Takes back one's own open offer",
  input: z.object({ offerId: idInput, requestId: requestIdInput }),
  output: storedOutput,
  shortcut: (reader, { clubId, session }, { offerId, requestId }) =>
    takeShortcut(reader, session, { type: "cancel", clubId, offerId }, requestId),
  run: (context, guest, { offerId, requestId }) =>
    makeLiveMove(context, guest, { type: "cancel", ...by(guest), offerId }, requestId),
});
