import { z } from "zod";
import { amountInput, defineCommand, idInput } from "@/lib/platform";
import { LIVE_MOVE, makeLiveMove, requestIdInput, storedOutput } from "../live-move";
import { AMOUNT } from "../../rules/tables/balance";
import { offerIdOf } from "../../rules/tables/offers";

const amount = amountInput(AMOUNT).default(0);
const tokensInput = z.strictObject({ turkey: amount, coffee: amount, corn: amount });

export const makeOffer = defineCommand({
  ...LIVE_MOVE,
  name: "table.makeOffer",
  summary: "Offers tokens to another club at the table, and asks for some of theirs",
  input: z.object({ targetId: idInput, offering: tokensInput, requesting: tokensInput, requestId: requestIdInput }),
  output: storedOutput.extend({ offerId: z.string() }),
  async run(context, guest, { requestId, ...terms }) {
    const stored = await makeLiveMove(context, guest, { type: "offer", clubId: guest.clubId, ...terms }, requestId);
    return { ...stored, offerId: offerIdOf(stored.tableId, stored.version) };
  },
});
