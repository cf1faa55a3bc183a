import { EVERYONE, refresh, type Context } from "@/lib/platform";
import { BAR_LENGTH } from "../rules/law/balance";

/** Bars a club from every handshake, wherever it goes, and closes those that it has on offer. They hold no escrow. */
export async function barFromHandshakes(context: Context, clubId: string): Promise<void> {
  const { db, worldNow } = context;
  const until = worldNow + BAR_LENGTH;
  await db.handshakeBar.upsert({ where: { clubId }, create: { clubId, until }, update: { until } });
  await db.marketOffer.updateMany({
    where: { offererId: clubId, form: "handshake", status: "open" },
    data: { status: "cancelled" },
  });
  context.tell([EVERYONE], refresh, { queries: ["market.board", "market.quote", "market.reputation"] });
}
