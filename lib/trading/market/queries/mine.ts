import { allowancesOf } from "@/lib/fair-play/rules/gift-cap";
import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { commitmentsOf, loadParty } from "../traders";
import { offerViews } from "../views";

export const ownStall = defineQuery({
  name: "market.mine",
  summary: "The caller's open offers, stock, room, escrow, reputation, cap on gifts, and any bar or debt",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const [{ hourly, ...trader }, offers] = await Promise.all([
      loadParty(reader, clubId),
      offerViews(reader, { where: { offererId: clubId } }),
    ]);
    return {
      ...trader,
      barredUntil: trader.barredFor > 0 ? reader.now + trader.barredFor : null,
      giftCap: allowancesOf(hourly),
      commitments: await commitmentsOf(reader, trader.club),
      offers,
    };
  },
});
