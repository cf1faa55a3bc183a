import { z } from "zod";
import { membershipOf } from "@/lib/alliances";
import { amountInput, anyClub, defineQuery } from "@/lib/platform";
import { OFFERS_PER_PAGE } from "../../rules/market/balance";
import { FORMS } from "../../rules/market/deal";
import { resourceInput } from "../inputs";
import { friendsOf, fromAlliances, meantFor } from "../offers";
import { offerViews } from "../views";

export const board = defineQuery({
  name: "market.board",
  summary: "A page of the open offers that the caller may take, newest or cheapest first. `next` is the next `skip`",
  access: anyClub,
  input: z.object({
    gives: resourceInput.optional(),
    asks: resourceInput.optional(),
    form: z.enum(FORMS).optional(),
    from: z.enum(["you", "friends"]).optional(),
    order: z.enum(["newest", "cheapest"]).default("newest"),
    skip: amountInput({ min: 0, max: 1_000_000 }).default(0),
  }),
  async run(reader, { clubId }, { gives, asks, form, from, order, skip }) {
    const member = await membershipOf(reader.db, clubId);
    const allianceId = member?.allianceId ?? null;
    const friendIds = await friendsOf(reader, allianceId);
    const offers = await offerViews(reader, {
      where: {
        gives,
        asks,
        form,
        ...meantFor(clubId, allianceId, friendIds),
        offererId: { not: clubId },
        ...(from === "you" && { targetId: clubId }),
        ...(from === "friends" && fromAlliances(friendIds)),
      },
      orderBy: [
        order === "cheapest" ? { price: "asc" } : { targetId: { sort: "asc", nulls: "last" } },
        { at: "desc" },
        { id: "asc" },
      ],
      skip,
      take: OFFERS_PER_PAGE + 1,
    });
    return {
      offers: offers.slice(0, OFFERS_PER_PAGE),
      next: offers.length > OFFERS_PER_PAGE ? skip + OFFERS_PER_PAGE : null,
    };
  },
});
