import { sumBy } from "@/lib/platform/rules/numbers";
import { DAY, type WorldInstant, after } from "@/lib/platform/rules/time";

/** World time, like the production that the cap is measured in. */
export const GIFT_WINDOW = DAY;
/** How many hours of its own production a club may gain, net, within the window. */
export const GIFT_HOURS = { fromOne: 6, fromAll: 12, fromHousemate: 1 } as const;

/** One side of a gift: what a club gained on a partner, or below zero what it lost to him. */
export interface Gain {
  readonly partnerId: string;
  readonly amount: number;
  readonly at: WorldInstant;
}

export interface Allowances {
  readonly fromOne: number;
  readonly fromAll: number;
}

export interface GiftRefusal {
  readonly scope: keyof Allowances;
  readonly allowance: number;
  /** When the same gift would pass. Null if it is too big however long one waits. */
  readonly liftsAt: WorldInstant | null;
}

/** `hoursFromOne` is lower for a pair that is known to be close. */
export function allowancesOf(hourly: number, hoursFromOne: number = GIFT_HOURS.fromOne): Allowances {
  return { fromOne: hourly * hoursFromOne, fromAll: hourly * GIFT_HOURS.fromAll };
}

/** How much more the club may gain on `giverId` at a time, under each cap. */
export function headroom(gains: readonly Gain[], giverId: string, allowed: Allowances, time: WorldInstant): Allowances {
  const counted = gains.filter(({ at }) => at + GIFT_WINDOW > time);
  const net = (some: readonly Gain[]): number => sumBy(some, ({ amount }) => amount);
  return {
    fromOne: allowed.fromOne - net(counted.filter(({ partnerId }) => partnerId === giverId)),
    fromAll: allowed.fromAll - net(counted),
  };
}

export function giftRefusal(gains: readonly Gain[], gift: Gain, allowed: Allowances): GiftRefusal | undefined {
  const capMetAt = (time: WorldInstant): keyof Allowances | undefined => {
    const left = headroom(gains, gift.partnerId, allowed, time);
    return (["fromOne", "fromAll"] as const).find((scope) => gift.amount > left[scope]);
  };
  const scope = gift.amount > 0 ? capMetAt(gift.at) : undefined;
  if (!scope) return undefined;
  const lapses = gains.map(({ at }) => after(at, GIFT_WINDOW)).filter((time) => time > gift.at);
  const liftsAt = lapses.sort((one, other) => one - other).find((time) => !capMetAt(time));
  // What can never pass is told by the lower cap, which is the one to stay under.
  if (liftsAt === undefined) return { scope: "fromOne", allowance: allowed.fromOne, liftsAt: null };
  return { scope, allowance: allowed[scope], liftsAt };
}
