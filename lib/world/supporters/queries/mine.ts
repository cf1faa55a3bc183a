import { computerGrounds, groundInput, groundNow, groundsOf, type Ground } from "@/lib/ground";
import { levelOf, safeStockOf } from "@/lib/ground/rules/estate";
import { foodLastsUntil, foodOf } from "@/lib/ground/rules/larder";
import { isFrozen } from "@/lib/ground/rules/modifiers";
import { harvestOf } from "@/lib/ground/rules/production";
import { wasRaidedSince } from "@/lib/ground/rules/refunds";
import type { Good } from "@/lib/ground/rules/stock";
import { anyClub, defineQuery, shownTime, type Reader } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import type { RealInstant } from "@/lib/platform/rules/time";
import { loadSites } from "../../map/sites";
import { ownGroundSite } from "../../marches/depart";
import { marchesWhere } from "../../marches/march";
import { placeOf } from "../../marches/shown";
import { nextGroup } from "../../rules/supporters/recruiting";
import { NOBODY, together, type SupporterKind, type Troops } from "../../rules/supporters/troops";
import { isGuest, loadGarrisons } from "../garrisons";
import { guestsFedUntil } from "../hunger";
import { kindInput } from "../inputs";

interface Order {
  readonly id: number;
  readonly kind: SupporterKind;
  readonly left: number;
  /** When the next group joins, for the order that is being served. */
  readonly nextAt: RealInstant | null;
  readonly endsAt: RealInstant;
  /** A raid has come since it was paid for, so it can't be cancelled. */
  readonly isFinal: boolean;
}

async function ordersAt(reader: Reader, ground: Ground): Promise<Order[]> {
  const orders = await reader.db.recruitment.findMany({ where: { siteId: ground.id }, orderBy: { id: "asc" } });
  let endsAt: number = reader.worldNow;
  return orders.map((order) => {
    const { id, left, each, nextAt } = order;
    endsAt = nextAt === null ? endsAt + left * each : nextAt + (left - nextGroup(order)) * each;
    const times = { nextAt: shownTime(reader, nextAt), endsAt: shownTime(reader, endsAt) };
    return { id, kind: kindInput.parse(order.kind), left, ...times, isFinal: wasRaidedSince(ground, order.paidAt) };
  });
}

interface Kitchen {
  readonly good: Good;
  /** In the store and at the Allotment. */
  readonly held: number;
  readonly safe: number;
  readonly grown: number;
  readonly eaten: number;
  readonly emptyAt: RealInstant | null;
  readonly guestsLeaveAt: RealInstant | null;
}

function kitchenOf(reader: Reader, ground: Ground, hasGuests: boolean): Kitchen {
  return {
    good: ground.good,
    held: foodOf(ground),
    safe: safeStockOf(ground),
    grown: harvestOf(ground),
    eaten: ground.modifiers.upkeep,
    emptyAt: shownTime(reader, foodLastsUntil(ground, 0)),
    guestsLeaveAt: shownTime(reader, hasGuests ? guestsFedUntil(ground) : null),
  };
}

/** Guests from another place, or the ground's own supporters at one. */
interface Visit {
  readonly place: ReturnType<typeof placeOf>;
  readonly isComputer: boolean;
  readonly troops: Troops;
}

export const mySupporters = defineQuery({
  name: "supporters.mine",
  summary: "The supporters of one of the caller's grounds, its guests, its orders at the Fanzone and its food",
  access: anyClub,
  input: groundInput,
  async run(reader, { clubId }, { groundId = clubId }) {
    const { db } = reader;
    const site = await ownGroundSite(db, clubId, groundId);
    const [ground, grounds, camp, garrisons, marches] = await Promise.all([
      groundNow(reader, groundId),
      groundsOf(db, clubId),
      db.camp.findUnique({ where: { siteId: groundId } }),
      loadGarrisons(db, { OR: [{ siteId: groundId }, { homeId: groundId }] }),
      marchesWhere(db, Prisma.sql`"homeId" = ${groundId}`),
    ]);
    const others = garrisons.flatMap(({ siteId, homeId }) => [siteId, homeId]).filter((id) => id !== groundId);
    const [sites, computers, orders] = await Promise.all([
      loadSites(db, others),
      computerGrounds(db, others),
      ordersAt(reader, ground),
    ]);
    const elsewhere = (end: "siteId" | "homeId"): Visit[] =>
      garrisons.flatMap((garrison) => {
        const other = sites.get(garrison[end]);
        return other ? { place: placeOf(other), isComputer: computers.has(other.id), troops: garrison.troops } : [];
      });
    const [guests, resting] = [elsewhere("homeId"), marches.filter(({ leg }) => leg === "resting")];
    return {
      ground: placeOf(site),
      grounds,
      worldSpeed: reader.runtime.config.worldSpeed,
      fanzone: levelOf(ground, "fanzone"),
      stadium: levelOf(ground, "stadium"),
      stock: ground.stock,
      isClosed: isFrozen(ground),
      isAttacked: ground.attackUntil !== null && ground.attackUntil > reader.worldNow,
      indoors: camp?.indoors ?? false,
      refusesGuests: camp?.refusesGuests ?? false,
      atHome: garrisons.find((garrison) => !isGuest(garrison))?.troops ?? NOBODY,
      travelling: together(marches.filter(({ leg }) => leg !== "resting").map(({ troops }) => troops)),
      hoarse: resting.map(({ id, troops, arrivesAt }) => ({ id, troops, backAt: shownTime(reader, arrivesAt) })),
      guests,
      away: elsewhere("siteId"),
      orders,
      kitchen: kitchenOf(reader, ground, guests.length > 0),
    };
  },
});
