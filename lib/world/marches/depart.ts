import { randomUUID } from "node:crypto";
import { recordAttack } from "@/lib/alliances";
import { noteAttack, requireNoHolidayAt } from "@/lib/duels";
import { spend } from "@/lib/ground";
import { isEmpty, NO_STOCK } from "@/lib/ground/rules/stock";
import { notifyOnce } from "@/lib/inbox";
import { emit, forbid, refuse, schedule, type Context, type Db } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import { after, type WorldInstant } from "@/lib/platform/rules/time";
import { defenderOf } from "../map/entry";
import { findSite, loadSite, type Site } from "../map/sites";
import { travelTime, type Cell } from "../rules/map/cells";
import { MAX_MARCHES, SMALLEST_AWAY_DAY } from "../rules/marches/balance";
import { paceOf, type Mission } from "../rules/marches/travel";
import { headcount, shortfall, troopsOf, without, type Troops } from "../rules/supporters/troops";
import { saveGarrisons, troopsAtHome } from "../supporters/garrisons";
import { refreshSupporters } from "../supporters/refresh";
import { marchDeparted } from "./events";
import { arrive } from "./jobs/arrive";
import { loadMarches, placeIdsOf, roadOf, saveMarches, type March } from "./march";
import { clubNameAt, farEnd, placeParams } from "./notices";
import { judge } from "./objection";
import { watchRoad } from "./turn-back";

interface Party {
  /** An exact arrival, in place of the one that distance and pace give. */
  readonly arrivesAt?: WorldInstant;
  /** Attacks of one party that reach a site at the same instant are one crowd, and play with this club's team. */
  readonly partyId?: string;
  readonly teamClubId?: string;
}

interface Departure extends Party {
  readonly clubId: string;
  readonly from: Site;
  readonly to: Site | Cell;
  /** What a ground founded on that cell is to be called. */
  readonly name?: string;
  readonly mission: Mission;
  readonly troops?: Partial<Troops>;
  /** Paid from the home's store, and put back there if the march returns with it. */
  readonly cargo?: Stock;
  /** Cells an hour, for a march with no supporters. */
  readonly pace?: number;
}

export async function ownGroundSite(db: Db, clubId: string, groundId: string): Promise<Site> {
  const site = await findSite(db, groundId);
  if (site?.clubId !== clubId || site.kind === "landmark") throw forbid("march.notYourGround");
  return site;
}

async function takeFromHome(context: Context, { clubId, homeId, troops, cargo }: March): Promise<void> {
  if ((await context.db.march.count({ where: { clubId, leg: "out" } })) >= MAX_MARCHES) {
    throw refuse("march.tooMany", { max: MAX_MARCHES });
  }
  const atHome = await troopsAtHome(context.db, homeId);
  const lacking = shortfall(troops, atHome);
  if (lacking) throw refuse("march.notAtHome", lacking);
  if (!isEmpty(cargo)) await spend(context, homeId, { to: roadOf(clubId), amounts: cargo, reason: "road" });
  await saveGarrisons(context, [{ siteId: homeId, homeId, clubId, troops: without(atHome, troops) }]);
}

/** A crowd's last job names all of its marches, and so holds every lock that their arrival needs. */
async function expectAtFarEnd(context: Context, march: March): Promise<void> {
  const { partyId, siteId, arrivesAt, mission } = march;
  const isJoint = partyId !== null && mission === "attack";
  const crowd = isJoint ? await loadMarches(context.db, { partyId, siteId, arrivesAt, mission, leg: "out" }) : [march];
  const payload = { marchIds: crowd.map(({ id }) => id), placeIds: [...new Set(crowd.flatMap(placeIdsOf))] };
  await schedule(context, arrive, arrivesAt, payload);
}

/** Puts a march on the road, checking only that its home has what it takes. The caller holds the home's lock. */
export async function depart(context: Context, departure: Departure): Promise<March> {
  const { clubId, from, to, mission, cargo = NO_STOCK, partyId = null, teamClubId = null } = departure;
  const troops = troopsOf(departure.troops ?? {});
  const pace = departure.pace ?? paceOf(troops);
  const cell = { siteId: null, siteKind: null, siteName: departure.name ?? null, targetClubId: null, x: to.x, y: to.y };
  const march: March = {
    id: randomUUID(),
    clubId,
    homeId: from.id,
    home: { x: from.x, y: from.y },
    mission,
    leg: "out",
    ...("id" in to ? farEnd(to) : cell),
    troops,
    cargo,
    pace,
    partyId,
    teamClubId,
    departedAt: context.worldNow,
    arrivesAt: departure.arrivesAt ?? after(context.worldNow, travelTime(from, to, pace)),
  };
  if (mission !== "haul") await requireNoHolidayAt(context, march.arrivesAt, clubId, march.targetClubId);
  await takeFromHome(context, march);
  await saveMarches(context, [march]);
  await expectAtFarEnd(context, march);
  await watchRoad(context, march);
  refreshSupporters(context, [clubId, march.targetClubId]);
  await emit(context, marchDeparted, { march });
  return march;
}

interface Order extends Party {
  readonly clubId: string;
  readonly fromSiteId: string;
  readonly toSiteId: string;
  readonly mission: "attack" | "reinforce";
  readonly troops: Partial<Troops>;
}

/**
 * Sends an away day or a reinforcement under all the rules. A refusal is thrown before anything is written. The caller
 * holds the locks of the club and of both sites.
 */
export async function sendMarch(context: Context, { fromSiteId, toSiteId, ...order }: Order): Promise<March> {
  const { clubId, mission } = order;
  const from = await ownGroundSite(context.db, clubId, fromSiteId);
  const to = await loadSite(context.db, toSiteId);
  const { refusal } = await judge(context, { clubId, from, to, mission });
  if (refusal) throw refusal;
  if (from.id === to.id) throw refuse("march.alreadyThere");
  const count = headcount(troopsOf(order.troops));
  if (mission === "attack" && count < SMALLEST_AWAY_DAY) throw refuse("march.tooFew", { min: SMALLEST_AWAY_DAY });
  if (count === 0) throw refuse("march.nobody");

  const march = await depart(context, { ...order, from, to });
  const targetId = mission === "attack" ? await defenderOf(context.db, to) : null;
  if (targetId === null) return march;
  await noteAttack(context, { clubId, targetId });
  await recordAttack(context, { clubId, targetId });
  if (to.clubId !== null) {
    const params = { ...placeParams(march), from: from.name ?? "", attacker: clubNameAt(from) };
    await notifyOnce(context, [to.clubId], { kind: "awayDayComing", params, href: "/world/movements" });
  }
  return march;
}
