import type { Context, Reader } from "@/lib/platform";
import { worldInstant } from "@/lib/platform/rules/time";
import { sameHousehold } from "./households/members";
import {
  allowancesOf,
  GIFT_HOURS,
  GIFT_WINDOW,
  giftRefusal,
  headroom,
  type Gain,
  type GiftRefusal,
} from "./rules/gift-cap";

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

async function hoursFromGiver(reader: Reader, { fromId, toId }: Gift): Promise<number> {
  return (await sameHousehold(reader, fromId, toId)) ? GIFT_HOURS.fromHousemate : GIFT_HOURS.fromOne;
}

/** Why a gift can't be received now, with the cap in hours. To act on the answer, hold the receiver's lock. */
export async function checkGift(
  reader: Reader,
  gift: Gift,
  { hourly }: Production,
): Promise<(GiftRefusal & { hours: number }) | undefined> {
  const gain = { partnerId: gift.fromId, amount: gift.amount, at: reader.worldNow };
  const hours = await hoursFromGiver(reader, gift);
  const refusal = giftRefusal(await gainsOf(reader, gift.toId), gain, allowancesOf(hourly, hours));
  return refusal && { ...refusal, hours: refusal.scope === "fromAll" ? GIFT_HOURS.fromAll : hours };
}

/** As much of a gift as can be received now. */
export async function allowedPart(reader: Reader, gift: Gift, { hourly }: Production): Promise<number> {
  const allowed = allowancesOf(hourly, await hoursFromGiver(reader, gift));
  const left = headroom(await gainsOf(reader, gift.toId), gift.fromId, allowed, reader.worldNow);
  return Math.max(0, Math.min(gift.amount, left.fromOne, left.fromAll));
}

export async function recordGift({ db, worldNow }: Context, gift: Gift): Promise<void> {
  await db.gift.deleteMany({ where: { worldAt: { lte: worldNow - GIFT_WINDOW } } });
  await db.gift.createMany({ data: { ...gift, worldAt: worldNow } });
}
