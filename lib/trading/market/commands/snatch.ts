import { z } from "zod";
import { anyClub, defineCommand, idInput } from "@/lib/platform";
import { exchanged, shownAmount } from "../inputs";
import { bothParties } from "../offers";
import { take } from "../take";

export const snatchOffer = defineCommand({
  name: "market.snatch",
  summary: "Takes what a handshake offers and gives nothing. Refused if less than `receives` would arrive",
  access: anyClub,
  input: z.object({ offerId: idInput, receives: shownAmount.optional() }),
  output: exchanged,
  subjects: bothParties,
  run: (context, { clubId }, taking) => take(context, clubId, "snatch", taking),
});
