import { nextOrder } from "@/lib/computer-clubs/rules/crowd";
import type { Ground } from "@/lib/ground";
import { levelOf } from "@/lib/ground/rules/estate";
import { harvestOf } from "@/lib/ground/rules/production";
import { DAY } from "@/lib/platform/rules/time";
import { supporterTotals } from "@/lib/world";
import { ARENA_OPENS_AFTER } from "@/lib/world/rules/map/balance";
import { SUPPORTERS } from "@/lib/world/rules/supporters/balance";
import { priceOf } from "@/lib/world/rules/supporters/recruiting";
import { NOBODY, troopsFrom, worthOf, type Troops } from "@/lib/world/rules/supporters/troops";
import type { Bot } from "./bot";
import { isComplete, mostOf, raise } from "./build";

/** The share of the home's harvest that each kind may eat. */
const RATIONS = {
  guard: { oldGuard: 0.08, stewards: 0.03 },
  raiding: { regulars: 0.2, drummers: 0.1, scooterCrew: 0.06 },
  arena: { drummers: 0.35, oldGuard: 0.25 },
} as const;
/** Below this there is little to guard, and nothing to spare. */
const FROM_CLUBHOUSE = { raider: 4, other: 6 } as const;
const ARMS_FROM = ARENA_OPENS_AFTER - 12 * DAY;
/** Of those that it wants. It doesn't go to the Fanzone for fewer. */
const LEAST_ORDER = 0.1;

function crowdWanted({ style, allianceId, context }: Bot, home: Ground): Troops {
  const isArming = allianceId !== undefined && context.worldNow >= ARMS_FROM && isComplete(home);
  const rations: Partial<Troops> = {
    ...RATIONS[style === "raider" ? "raiding" : "guard"],
    ...(isArming && RATIONS.arena),
  };
  return troopsFrom((kind) => Math.floor((harvestOf(home) * (rations[kind] ?? 0)) / SUPPORTERS[kind].eats));
}

/** It says whether it spent anything. */
export async function recruit(bot: Bot, home: Ground): Promise<boolean> {
  const { context, clubId, style } = bot;
  const isReady = levelOf(home, "clubhouse") >= FROM_CLUBHOUSE[style === "raider" ? style : "other"];
  if (!isReady || levelOf(home, "fanzone") === 0) return false;
  const [wanted, held] = [crowdWanted(bot, home), (await supporterTotals(context.db, [clubId])).get(clubId) ?? NOBODY];
  const lacking = troopsFrom((kind) => Math.max(0, wanted[kind] - held[kind]));
  if (worthOf(lacking) < worthOf(wanted) * LEAST_ORDER) return false;
  if (await context.db.recruitment.count({ where: { siteId: clubId } })) return false;
  const order = nextOrder(wanted, held, { stock: home.stock, good: mostOf(home.stock) });
  if (!order) return false;
  if (await raise(bot, home, priceOf(order.kind, order.count))) await bot.try("supporters.recruit", order);
  return true;
}
