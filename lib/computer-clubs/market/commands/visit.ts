import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, nothing, perform } from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { GOODS } from "@/lib/platform/rules/resources";
import { loadParty, marketMoves } from "@/lib/trading";
import { OFFER_LIFE } from "@/lib/trading/rules/market/balance";
import { handshakeProblem } from "@/lib/trading/rules/market/problems";
import { HANDSHAKES_EVERY } from "../../rules/balance";
import { handshakeAmounts } from "../../rules/market";
import { handshakesTo, withdrawHandshakes } from "../handshakes";
import { computerClubs, isTrusted } from "../stallholders";
import { drawFromWholesaler } from "../wholesale";

/** They make offers only to a club that is at the market, so an idle world costs nothing and starts nothing. */
export const visit = defineCommand({
  name: "market.visit",
  summary: "Walks past the computer clubs' stalls. Now and then they offer handshakes to a club of good name",
  access: anyClub,
  input: nothing,
  output: z.object({ offered: z.int() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }) {
    const { db, worldNow } = context;
    const madeLately = { expiresAt: { gt: worldNow + OFFER_LIFE - HANDSHAKES_EVERY } };
    if (await db.marketOffer.count({ where: { ...handshakesTo(clubId), ...madeLately } })) return { offered: 0 };
    await withdrawHandshakes(context, clubId);
    const [visitor, sellers] = [await loadParty(context, clubId), await computerClubs(db)];
    const isWelcome = !handshakeProblem(visitor) && (await isTrusted(context, clubId, visitor.reputation));
    if (!isWelcome || sellers.length === 0) return { offered: 0 };

    const random = seededRandom(clubId, worldNow);
    const amounts = handshakeAmounts(visitor.hourly, visitor.reputation);
    const lacking = GOODS.filter((good) => good !== visitor.good);
    for (const gives of lacking) {
      const seller = { clubId: random.pick(sellers).id };
      await drawFromWholesaler(context, seller.clubId, gives, amounts.giveAmount);
      const terms = { form: "handshake", gives, asks: visitor.good, ...amounts } as const;
      await perform(context, marketMoves.offer, seller, { ...terms, targetId: clubId });
    }
    return { offered: lacking.length };
  },
});
