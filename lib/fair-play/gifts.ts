import type { Context, Reader } from "@/lib/platform";
import { worldInstant } from "@/lib/platform/rules/time";
import { allowancesOf, GIFT_WINDOW, giftRefusal, headroom, type Gain, type GiftRefusal } from "./rules/gift-cap";

interface Gift {
  readonly fromId: string;
  readonly toId: string;
  readonly amount: number;
}

/** All that the receiving club makes in an hour, gold and goods counted one for one. */
interface Production {
  readonly hourly: number;
}

async function gainsOf({ db, worldNow }: Reader, clubId: string): Promise<Gain[]> {
  const gifts = await db.gift.findMany({
    where: { OR: [{ fromId: clubId }, { toId: clubId }], worldAt: { gt: worldNow - GIFT_WINDOW } },
  });
  return gifts.map(({ fromId, toId, amount, worldAt }) => ({
    ...(toId === clubId ? { partnerId: fromId, amount } : { partnerId: toId, amount: -amount }),
    at: worldInstant(worldAt),
  }));
}

/** Why a gift can't be received now. To act on the answer, hold the receiver's lock. */
export async function checkGift(reader: Reader, gift: Gift, { hourly }: Production): Promise<GiftRefusal | undefined> {
  const gain = { partnerId: gift.fromId, amount: gift.amount, at: reader.worldNow };
  return giftRefusal(await gainsOf(reader, gift.toId), gain, allowancesOf(hourly));
}

/** As much of a gift as can be received now. */
export async function allowedPart(reader: Reader, gift: Gift, { hourly }: Production): Promise<number> {
  const left = headroom(await gainsOf(reader, gift.toId), gift.fromId, allowancesOf(hourly), reader.worldNow);
  return Math.max(0, Math.min(gift.amount, left.fromOne, left.fromAll));
}

export async function recordGift({ db, worldNow }: Context, gift: Gift): Promise<void> {
  await db.gift.deleteMany({ where: { worldAt: { lte: worldNow - GIFT_WINDOW } } });
  await db.gift.createMany({ data: { ...gift, worldAt: worldNow } });
}
