import { z } from "zod";
import { toBadge } from "@/lib/clubs";
import { anyClub, defineQuery, idInput, shownTime } from "@/lib/platform";
import { lostResource } from "../../rules/law/laws";
import { REPUTATION, TRADES_PER_PAGE } from "../../rules/market/balance";
import { loadParty } from "../traders";
import { BADGE } from "../views";

export const reputation = defineQuery({
  name: "market.reputation",
  summary: "A club's public name, what it is made of, its latest wrongs, and whether it is barred or in debt",
  access: anyClub,
  input: z.object({ clubId: idInput }),
  async run(reader, _club, { clubId }) {
    const { club, reputation, barredFor, inDebt } = await loadParty(reader, clubId);
    const wrongs = await reader.db.marketTrade.findMany({
      where: {
        OR: [{ offererId: clubId }, { takerId: clubId }],
        culpritId: clubId,
        worldAt: { gt: reader.worldNow - REPUTATION.fadesOver },
      },
      include: { offerer: BADGE, taker: BADGE },
      orderBy: { id: "desc" },
      take: TRADES_PER_PAGE,
    });
    return {
      club,
      reputation,
      inDebt,
      barredUntil: barredFor > 0 ? reader.now + barredFor : null,
      wrongs: wrongs.map((trade) => ({
        id: trade.id,
        at: trade.at.getTime(),
        outcome: trade.outcome,
        victim: toBadge(trade.offererId === clubId ? trade.taker : trade.offerer),
        resource: lostResource(trade),
        loss: trade.loss,
        fadesAt: shownTime(reader, trade.worldAt + REPUTATION.fadesOver),
      })),
    };
  },
});
