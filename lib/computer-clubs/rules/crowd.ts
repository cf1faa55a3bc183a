import { stockFrom, totalOf, type Good } from "@/lib/ground/rules/stock";
import { maxBy } from "@/lib/platform/rules/numbers";
import type { Stock } from "@/lib/platform/rules/resources";
import { SMALLEST_AWAY_DAY } from "@/lib/world/rules/marches/balance";
import { MAX_AN_ORDER, SUPPORTERS } from "@/lib/world/rules/supporters/balance";
import { priceOf } from "@/lib/world/rules/supporters/recruiting";
import {
  attackOf,
  carryOf,
  headcount,
  SUPPORTER_KINDS,
  total,
  troopsFrom,
  upkeepOf,
  type SupporterKind,
  type Troops,
} from "@/lib/world/rules/supporters/troops";
import { CROWD_HOURS, CROWD_LIMITS, CROWD_MIX, RIVAL } from "./balance";
import { shoppingFor } from "./builder";
import type { Character } from "./character";

const SINGERS: readonly SupporterKind[] = ["regulars", "drummers", "scooterCrew"];
const KEEPERS: readonly SupporterKind[] = ["stewards", "oldGuard", "minibusMob"];

/** Against a party on foot, as theirs mostly are. */
export const defenceOf = (troops: Troops): number => total(troops, ({ defence }) => defence.foot);
const scaled = (troops: Troops, share: number): Troops => troopsFrom((kind) => Math.floor(troops[kind] * share));

interface Means {
  readonly hourly: Stock;
  readonly good: Good;
  readonly worldAge: number;
  readonly isRival: boolean;
  readonly isArming: boolean;
}

/** The supporters that a club would like to have. */
export function crowdWanted(temper: Character["temper"], means: Means): Troops {
  const { hourly, good, worldAge, isRival, isArming } = means;
  const worth = totalOf(hourly) * CROWD_HOURS[isRival ? "rival" : temper] * (1 + worldAge / CROWD_HOURS.doublesIn);
  const mix: Partial<Record<SupporterKind, number>> = CROWD_MIX[temper];
  const crowd = troopsFrom((kind) => Math.floor((worth * (mix[kind] ?? 0)) / SUPPORTERS[kind].cost));
  const fed = scaled(crowd, Math.min(1, (hourly[good] * CROWD_LIMITS.harvest) / Math.max(1, upkeepOf(crowd))));
  const forArena = isArming ? Math.floor((hourly[good] * RIVAL.arms.harvest) / SUPPORTERS.drummers.eats) : 0;
  return { ...fed, drummers: Math.max(fed.drummers, forArena) };
}

/** As many as it can spare the money for, of the kind that it most lacks. */
export function nextOrder(
  wanted: Troops,
  held: Troops,
  { stock, good }: { stock: Stock; good: Good },
): { kind: SupporterKind; count: number } | undefined {
  const lack = (kind: SupporterKind): number => (wanted[kind] - held[kind]) * SUPPORTERS[kind].cost;
  const kind = maxBy(SUPPORTER_KINDS, lack);
  const budget = stockFrom((resource) => Math.floor(stock[resource] * CROWD_LIMITS.store));
  let count = Math.min(MAX_AN_ORDER, wanted[kind] - held[kind]);
  while (count > 0 && !shoppingFor(priceOf(kind, count), budget, good)) count = Math.floor(count * 0.8);
  return count > 0 ? { kind, count } : undefined;
}

export interface Limits {
  readonly attack: number;
  readonly carry: number;
}

export const NO_LIMITS: Limits = { attack: Infinity, carry: Infinity };

/** Those who go on an away day: the loud kinds, as many as the limits allow, and the mildest first if it is tight. */
export function awayParty(home: Troops, limits: Limits, leastSpeed = 0): Troops | undefined {
  const loud = troopsFrom((kind) => (SINGERS.includes(kind) && SUPPORTERS[kind].speed >= leastSpeed ? home[kind] : 0));
  const mild = troopsFrom((kind) => (kind === "regulars" ? loud[kind] : 0));
  return [loud, mild]
    .filter((troops) => headcount(troops) > 0)
    .map((troops) => scaled(troops, Math.min(1, limits.attack / attackOf(troops), limits.carry / carryOf(troops))))
    .find((troops) => headcount(troops) >= SMALLEST_AWAY_DAY);
}

/** A share of the kinds that defend well, leaving out any too slow to get there. */
export function reliefParty(home: Troops, share: number, leastSpeed = 0): Troops | undefined {
  const goes = (kind: SupporterKind): boolean => KEEPERS.includes(kind) && SUPPORTERS[kind].speed >= leastSpeed;
  const party = troopsFrom((kind) => (goes(kind) ? Math.ceil(home[kind] * share) : 0));
  return headcount(party) > 0 ? party : undefined;
}
