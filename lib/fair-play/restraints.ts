import { clubWriting } from "@/lib/clubs";
import { defineEvent, defineHandler, forbid, type Reader } from "@/lib/platform";
import type { Prisma, Ruling } from "@/lib/platform/generated/client";

/** A moderator has barred a club from trading, or it owes what it was pushed. Its lock is held. */
export const tradingBarred = defineEvent<{ clubId: string }>("club.tradingBarred");

/** The rulings that have been neither undone nor served. */
export const inForce = (now: number): Prisma.RulingWhereInput => ({
  undoneAt: null,
  OR: [{ until: null }, { until: { gt: new Date(now) } }],
});

/** Of those in force on a club, the one that lasts longest. */
function longest({ db, now }: Reader, clubId: string, which: Prisma.RulingWhereInput): Promise<Ruling | null> {
  return db.ruling.findFirst({
    where: { AND: [which, inForce(now)], account: { club: { id: clubId } } },
    orderBy: { until: { sort: "desc", nulls: "first" } },
  });
}

export const silenceTheMuted = defineHandler(clubWriting, async (context, { clubId }) => {
  const mute = await longest(context, clubId, { outcome: "mute" });
  if (mute) throw forbid("fairPlay.muted", { reason: mute.reason, until: Number(mute.until) });
});

const tradeBarOn = (reader: Reader, clubId: string): Promise<Ruling | null> =>
  longest(reader, clubId, { OR: [{ outcome: { in: ["tradeBar", "ban"] } }, { owed: { gt: 0 } }] });

export const mayTrade = async (reader: Reader, clubId: string): Promise<boolean> => !(await tradeBarOn(reader, clubId));

/** A debtor may not trade either, or the market would be a place to hide goods. */
export async function requireMayTrade(reader: Reader, clubId: string): Promise<void> {
  const bar = await tradeBarOn(reader, clubId);
  if (!bar) return;
  const { reason, until, owed } = bar;
  if (owed > 0) throw forbid("fairPlay.inDebt", { reason, owed });
  throw until ? forbid("fairPlay.tradeBarred", { reason, until: +until }) : forbid("common.banned", { reason });
}
