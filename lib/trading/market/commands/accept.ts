import { z } from "zod";
import { anyClub, defineCommand, idInput } from "@/lib/platform";
import { exchanged, shownAmount, tradedAmount } from "../inputs";
import { bothParties } from "../offers";
import { take } from "../take";

export const acceptOffer = defineCommand({
  name: "market.accept",
  summary:
    "Accepts an offer, or `amount` of a sealed one. Refused if less than `receives` would arrive or more than " +
    "`pays` be paid, which are the offer's own terms unless given",
  access: anyClub,
  input: z.object({
    offerId: idInput,
    amount: tradedAmount.optional(),
    receives: shownAmount.optional(),
    pays: shownAmount.optional(),
  }),
  output: exchanged,
  subjects: bothParties,
  run: (context, { clubId }, taking) => take(context, clubId, "accept", taking),
});
