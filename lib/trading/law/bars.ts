import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { defineJob, EVERYONE, refresh, schedule, type Context } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { BAR_LENGTH } from "../rules/law/balance";

/** A bar ends at its time whether or not this has run. This clears it away, and off open pages. */
export const liftBar = defineJob({
  name: "law.liftBar",
  clock: "world",
  payload: z.object({ clubId: z.string() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }) {
    await context.db.handshakeBar.deleteMany({ where: { clubId, until: { lte: context.worldNow } } });
    context.tell([clubId], refresh, { queries: ["market"] });
    context.tell([EVERYONE], refresh, { queries: ["market.reputation", "alliance.law"] });
  },
});

/** Bars a club from every handshake, wherever it goes, and closes those that it has on offer. They hold no escrow. */
export async function barFromHandshakes(context: Context, clubId: string): Promise<void> {
  const { db, worldNow } = context;
  const until = after(worldNow, BAR_LENGTH);
  await db.handshakeBar.upsert({ where: { clubId }, create: { clubId, until }, update: { until } });
  await db.marketOffer.updateMany({
    where: { offererId: clubId, form: "handshake", status: "open" },
    data: { status: "cancelled" },
  });
  await schedule(context, liftBar, until, { clubId });
  context.tell([EVERYONE], refresh, { queries: ["market.board", "market.quote", "market.reputation"] });
}
