import { z } from "zod";
import { toBadge } from "@/lib/clubs";
import { anyClub, defineQuery, olderThan, rowIdInput } from "@/lib/platform";
import type { Resource } from "@/lib/platform/rules/resources";
import { remedyFor } from "../../rules/law/laws";
import { TRADES_PER_PAGE } from "../../rules/market/balance";
import { BADGE } from "../views";

export const history = defineQuery({
  name: "market.history",
  summary: "A page of the caller's trades, newest first, each with any `remedy` that trade law still gives",
  access: anyClub,
  input: z.object({ before: rowIdInput.optional() }),
  async run({ db, worldNow }, { clubId }, { before }) {
    const rows = await db.marketTrade.findMany({
      where: { OR: [{ offererId: clubId }, { takerId: clubId }], id: { lt: before } },
      include: { offerer: BADGE, taker: BADGE, shame: true, case: { select: { id: true } } },
      orderBy: { id: "desc" },
      take: TRADES_PER_PAGE + 1,
    });
    const allianceIds = rows.flatMap(({ allianceId }) => allianceId ?? []);
    const standing = await db.alliance.findMany({ where: { id: { in: allianceIds } }, select: { id: true } });
    const trades = rows.slice(0, TRADES_PER_PAGE).map((row) => {
      const isOwn = row.offererId === clubId;
      const offered = { resource: row.gives as Resource, amount: row.delivered, named: row.promised };
      const answered = { resource: row.asks as Resource, amount: row.paid, named: row.asked };
      const complained = Boolean(row.shame ?? row.case);
      const hasCourt = standing.some(({ id }) => id === row.allianceId);
      return {
        id: row.id,
        at: row.at.getTime(),
        form: row.form,
        outcome: row.outcome,
        law: row.law,
        complained,
        partner: toBadge(isOwn ? row.taker : row.offerer),
        gave: isOwn ? offered : answered,
        got: isOwn ? answered : offered,
        fee: isOwn ? row.fee : 0,
        wronged: row.culpritId !== null && row.culpritId !== clubId,
        loss: row.loss,
        remedy: hasCourt && !complained ? remedyFor(row, clubId, worldNow) : null,
      };
    });
    return { trades, older: olderThan(trades, rows) };
  },
});
