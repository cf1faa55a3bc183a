import { z } from "zod";
import { amountInput, defineCommand, idInput } from "@/lib/platform";
import { AMOUNT } from "../../rules/tables/balance";
import { offerIdOf } from "../../rules/tables/offers";
import { takeShortcut } from "../shortcut";
import { by, LIVE_MOVE, makeLiveMove, requestIdInput, storedOutput, type Stored } from "../turns";

const amount = amountInput(AMOUNT).default(0);
const tokensInput = z.strictObject({ turkey: amount, coffee: amount, corn: amount });

const withOfferId = (stored: Stored): Stored & { offerId: string } => ({
  ...stored,
  offerId: offerIdOf(stored.tableId, stored.version),
});

export const makeOffer = defineCommand({
  ...LIVE_MOVE,
  name: "table.makeOffer",
  summary: "Offers tokens to another club at the table, and asks for some of theirs",
  input: z.object({ targetId: idInput, offering: tokensInput, requesting: tokensInput, requestId: requestIdInput }),
  output: storedOutput.extend({ offerId: z.string() }),
  async shortcut(reader, { clubId, session }, { requestId, ...terms }) {
    const stored = await takeShortcut(reader, session, { type: "offer", clubId, ...terms }, requestId);
    return stored && withOfferId(stored);
  },
  async run(context, guest, { requestId, ...terms }) {
    return withOfferId(await makeLiveMove(context, guest, { type: "offer", ...by(guest), ...terms }, requestId));
  },
});
