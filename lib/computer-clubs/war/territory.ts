import { findSite, supporterTotals, troopsAtHome } from "@/lib/world";
import { LANDMARK_REACH, LANDMARKS_AT } from "@/lib/world/rules/map/balance";
import { cellsWithin, distance } from "@/lib/world/rules/map/cells";
import { landmarkAt, landmarkId } from "@/lib/world/rules/map/landmarks";
import { landmarkLocals } from "@/lib/world/rules/map/locals";
import { satellitesAt } from "@/lib/world/rules/satellites/room";
import { priceOf } from "@/lib/world/rules/supporters/recruiting";
import { attackOf } from "@/lib/world/rules/supporters/troops";
import { REACH, SAFE_MARGIN, SATELLITE_GUARD, URGE } from "../rules/balance";
import { awayParty, defenceOf, NO_LIMITS, reliefParty } from "../rules/crowd";
import { SATELLITE_NAMES } from "../rules/names";
import { build } from "../turn/build";
import type { Mind } from "../turn/mind";
import { shopFor } from "../turn/shop";
import { troopsToSpare } from "./plans";

/** It takes one free landmark at most, and never a held one, so that there are some left for people. */
export async function claimLandmark(mind: Mind): Promise<void> {
  const { context, clubId, clubhouse, random } = mind;
  const { db } = context;
  if (clubhouse < LANDMARKS_AT[0] || !random.chance(URGE.landmark)) return;
  const [home, troops] = [await findSite(db, clubId), awayParty(await troopsToSpare(mind), NO_LIMITS)];
  if (!home || !troops || (await db.site.count({ where: { holder: { clubId } } }))) return;
  const beatable = cellsWithin(home, LANDMARK_REACH).filter((cell) => {
    const landmark = landmarkAt(cell);
    return landmark && defenceOf(landmarkLocals(landmark)) * SAFE_MARGIN < attackOf(troops);
  });
  const free = await db.site.findMany({
    where: { id: { in: beatable.map(landmarkId) }, holderId: null },
    orderBy: { id: "asc" },
  });
  const [site] = free.sort((one, other) => distance(home, one) - distance(home, other));
  if (site && !(await db.march.count({ where: { siteId: site.id, leg: "out" } }))) {
    await mind.try("march.send", { toSiteId: site.id, mission: "attack", troops });
  }
}

async function foundSatellite(mind: Mind): Promise<void> {
  const { context, clubId, random } = mind;
  const { db } = context;
  const home = await findSite(db, clubId);
  if (home && (await troopsAtHome(db, clubId)).dealmaker > 0) {
    const cell = random.pick(cellsWithin(home, REACH.satellite));
    return void (await mind.try("satellite.found", { ...cell, name: random.pick(SATELLITE_NAMES) }));
  }
  if (!random.chance(URGE.satellite) || (await supporterTotals(db, [clubId])).get(clubId)?.dealmaker) return;
  if (await db.recruitment.count({ where: { siteId: clubId, kind: "dealmaker" } })) return;
  const isPaid = await shopFor(mind, await mind.see("ground.mine", {}), priceOf("dealmaker"));
  if (isPaid) await mind.try("supporters.recruit", { kind: "dealmaker", count: 1 });
}

/** One satellite, lightly guarded: a prize that a person can take. */
export async function keepSatellite(mind: Mind): Promise<void> {
  const { context, clubId, clubhouse } = mind;
  const { db } = context;
  if (satellitesAt(clubhouse) === 0) return;
  const groundId = (await db.ground.findFirst({ where: { clubId, id: { not: clubId } }, select: { id: true } }))?.id;
  if (!groundId) return foundSatellite(mind);
  await mind.try("ground.collect", { groundId });
  await build(mind, groundId);
  const there = { siteId: groundId, clubId };
  if ((await db.garrison.count({ where: there })) + (await db.march.count({ where: there }))) return;
  const troops = reliefParty(await troopsAtHome(db, clubId), SATELLITE_GUARD);
  if (troops) await mind.try("march.send", { toSiteId: groundId, mission: "reinforce", troops });
}
