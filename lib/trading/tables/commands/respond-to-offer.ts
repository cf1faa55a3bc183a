import { z } from "zod";
import { defineCommand, idInput } from "@/lib/platform";
import { RESPONSES } from "../../rules/tables/institutions";
import { takeShortcut } from "../shortcut";
import { by, LIVE_MOVE, makeLiveMove, requestIdInput, storedOutput } from "../turns";

export const respondToOffer = defineCommand({
  ...LIVE_MOVE,
  name: "table.respondToOffer",
  summary: "Accepts, rejects or snatches an offer made to one's club",
  input: z.object({ offerId: idInput, response: z.enum(RESPONSES), requestId: requestIdInput }),
  output: storedOutput,
  shortcut: (reader, { clubId, session }, { requestId, ...answer }) =>
    takeShortcut(reader, session, { type: "respond", clubId, ...answer }, requestId),
  run: (context, guest, { requestId, ...answer }) =>
    makeLiveMove(context, guest, { type: "respond", ...by(guest), ...answer }, requestId),
});
