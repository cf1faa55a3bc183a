import { z } from "zod";
import { anyClub, defineQuery, forbid, idInput, missing, refuse } from "@/lib/platform";
import { lawBetween } from "../../law/laws";
import type { Problem } from "../../rules/market/problems";
import { tradedAmount } from "../inputs";
import { findOffer } from "../offers";
import { meet, quote } from "../quote";
import { reputationAfter } from "../reputations";

export const quoteOffer = defineQuery({
  name: "market.quote",
  summary:
    "What accepting or snatching an offer would move now, what it would do to the caller's name, and why it would be refused",
  access: anyClub,
  input: z.object({ offerId: idInput, amount: tradedAmount.optional() }),
  async run(reader, { clubId }, { offerId, amount }) {
    const offer = await findOffer(reader.db, offerId);
    if (!offer) throw missing("market.unknownOffer");
    if (offer.offererId === clubId) throw refuse("market.ownOffer");
    const meeting = await meet(reader, offer, clubId);
    if (!meeting) throw forbid("market.notForYou");
    if (offer.status !== "open") {
      const problem: Problem = { reason: "closed", status: offer.status };
      return { receives: 0, pays: 0, culprit: null, problem, snatch: null };
    }
    const [accept, snatch] = [await quote(reader, meeting, "accept", amount), await quote(reader, meeting, "snatch")];
    const isHandshake = offer.form === "handshake";
    return {
      receives: accept.deal.delivered,
      pays: accept.deal.paid,
      /** Who would be marked as short. */
      culprit: accept.deal.culprit,
      problem: accept.problem ?? null,
      snatch: isHandshake
        ? {
            problem: snatch.problem ?? null,
            scoreNow: meeting.taker.reputation.score,
            after: await reputationAfter(reader, clubId, offer.offererId, snatch.deal.loss),
            law: (await lawBetween(reader, meeting.offerer, meeting.taker))?.law ?? null,
          }
        : null,
    };
  },
});
