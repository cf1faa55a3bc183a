import { clubClosing, clubSubject } from "@/lib/clubs";
import { defineHandler } from "@/lib/platform";
import { lockSubjects } from "@/lib/platform/locks";
import { withdraw, type Offer } from "./offers";

/** Offers to and from a club go with it, so those who made one get their escrow back first. */
export const returnOffers = defineHandler(clubClosing, async (context, { clubId }) => {
  const where = { status: "open" as const, OR: [{ offererId: clubId }, { targetId: clubId }] };
  const offers = (await context.db.marketOffer.findMany({ where })) as Offer[];
  await lockSubjects(
    context.db,
    offers.map(({ offererId }) => clubSubject(offererId)),
  );
  await withdraw(context, offers, "cancelled");
});
