import { allianceIdOf, memberIdsOf } from "@/lib/alliances";
import { clubClosing, loadBadge } from "@/lib/clubs";
import { clubFrozen } from "@/lib/fair-play";
import { notify } from "@/lib/inbox";
import { defineHandler, refresh, type Context } from "@/lib/platform";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { marchDeparted, standsContested } from "../../marches/events";
import type { March } from "../../marches/march";
import { mapAddress } from "../../rules/map/cells";
import { landmarkAt } from "../../rules/map/landmarks";
import { percentsOf } from "../../rules/map/locals";
import { worthOf } from "../../rules/supporters/troops";
import { SITE_FIELDS, toSite, type Site } from "../sites";
import { gatherLocals, handOver } from "./holding";
import { claimRefusals } from "./room";

/** Of those who may claim it, the club that brought the most. */
async function claimantAmong({ db }: Context, site: Site, attackers: readonly March[]): Promise<string | null> {
  const refusalOf = await claimRefusals(
    db,
    attackers.map(({ clubId }) => clubId),
    site,
  );
  const largestFirst = attackers.toSorted((a, b) => worthOf(b.troops) - worthOf(a.troops));
  return largestFirst.find(({ clubId, home }) => refusalOf(clubId, home) === null)?.clubId ?? null;
}

async function announce(context: Context, site: Site, winnerId: string, isClaimed: boolean): Promise<void> {
  const { db } = context;
  const landmark = landmarkAt(site);
  if (!landmark) return;
  const percents = percentsOf([landmark]);
  const [first = "gold", second = "none"] = RESOURCES.filter((resource) => percents[resource] > 0);
  const club = (await loadBadge(db, winnerId)).name;
  const params = { club, type: landmark.type, x: site.x, y: site.y, percent: percents[first], first, second };
  const href = mapAddress(site);
  if (site.clubId) await notify(context, [site.clubId], { kind: "landmarkLost", params, href });
  const allianceId = isClaimed ? await allianceIdOf(db, winnerId) : null;
  const told = allianceId ? await memberIdsOf(db, allianceId) : [winnerId];
  await notify(context, told, { kind: isClaimed ? "landmarkClaimed" : "landmarkFreed", params, href });
  context.tell(told, refresh, { queries: ["map"] });
}

const contestLandmark = defineHandler(standsContested, async (context, { site, attackersWon, attackers }) => {
  if (site.kind !== "landmark") return;
  if (!attackersWon) return site.clubId === null ? gatherLocals(context, site) : undefined;
  const claimantId = await claimantAmong(context, site, attackers);
  await handOver(context, site, claimantId, "changedHands");
  const winnerId = claimantId ?? attackers[0]?.clubId;
  if (winnerId) await announce(context, site, winnerId, claimantId !== null);
});

/** Nothing is stored for the thousands of landmarks that nobody has marched on. */
const rouseLocals = defineHandler(
  marchDeparted,
  async (context, { march: { siteId, siteKind, targetClubId, x, y } }) => {
    if (siteId && siteKind === "landmark" && targetClubId === null) await gatherLocals(context, { id: siteId, x, y });
  },
);

/** A banned club can't be attacked, so it would hold them for ever. */
async function freeLandmarks(context: Context, { clubId }: { clubId: string }): Promise<void> {
  const held = await context.db.site.findMany({ where: { holderId: clubId }, select: SITE_FIELDS });
  for (const site of held) await handOver(context, toSite(site), null, "closed");
}

export const landmarkHandlers = [
  contestLandmark,
  rouseLocals,
  defineHandler(clubClosing, freeLandmarks),
  defineHandler(clubFrozen, freeLandmarks),
] as const;
