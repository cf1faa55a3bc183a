import { randomUUID } from "node:crypto";
import { recordAttack } from "@/lib/alliances";
import { housematePairs } from "@/lib/fair-play";
import { NO_STOCK } from "@/lib/ground/rules/stock";
import { emit, type Context } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import type { Site } from "../map/sites";
import { VOICES_BACK_AFTER } from "../rules/marches/balance";
import type { Story } from "../rules/marches/report";
import { contest, type Contest } from "../rules/marches/stands";
import { carryOf, headcount } from "../rules/supporters/troops";
import { saveGarrisons } from "../supporters/garrisons";
import { refreshSupporters } from "../supporters/refresh";
import { feed, feedSoon } from "../supporters/upkeep";
import { turnoutAt, type Defender, type Turnout } from "./defenders";
import { standsContested } from "./events";
import { marchFrom } from "./guests";
import { saveAndExpect } from "./homecoming";
import type { March } from "./march";
import { fileReport } from "./reports";
import { afterStands, laden } from "./spoils";

export interface Visitor extends March {
  readonly bonus: number;
}

type Stands = Contest<Visitor, Defender>;
type Party = Stands["attackers" | "defenders"][number];

const lostAny = ({ troops, left }: Party): boolean => headcount(left) < headcount(troops);

interface Kin {
  /** The visitors who share a household with the place's club. They carry nothing off. */
  readonly ofHost: ReadonlySet<string>;
  /** The clubs, on either side, that have a housemate on the other. They win no points. */
  readonly acrossStands: ReadonlySet<string | null>;
}

async function kinAt(context: Context, site: Site, { attackers, defenders }: Stands): Promise<Kin> {
  const hostIds = new Set([site.clubId, ...defenders.map(({ clubId }) => clubId)]);
  const visitorIds = attackers.map(({ clubId }) => clubId);
  const pairs = (await housematePairs(context, visitorIds)).filter(({ mateId }) => hostIds.has(mateId));
  return {
    ofHost: new Set(pairs.filter(({ mateId }) => mateId === site.clubId).map(({ clubId }) => clubId)),
    acrossStands: new Set(pairs.flatMap(({ clubId, mateId }) => [clubId, mateId])),
  };
}

function withoutPoints(stands: Stands, isBarred: (clubId: string | null) => boolean): Stands {
  const scored = <One extends Party>(party: One): One => (isBarred(party.clubId) ? { ...party, points: 0 } : party);
  return { ...stands, attackers: stands.attackers.map(scored), defenders: stands.defenders.map(scored) };
}

function storyOf({ id, kind, name, x, y }: Site, stands: Stands, { clubs }: Turnout, { ofHost }: Kin): Story {
  const told = ({ clubId, troops, left, hoarse, gone, points }: Party): Story["defenders"][number] => ({
    club: clubs.get(clubId ?? "") ?? null,
    troops,
    left,
    hoarse,
    gone,
    points,
  });
  return {
    version: 1,
    site: { id, kind, name, x, y },
    working: stands.working,
    attackers: stands.attackers.map((party) => ({
      ...told(party),
      marchId: party.id,
      carry: ofHost.has(party.clubId) ? 0 : carryOf(party.left),
      loot: NO_STOCK,
    })),
    defenders: stands.defenders.map(told),
    match: { state: "none", why: "noTeam" },
    haul: null,
  };
}

/** Those who will get their voices back, as marches that wait at home. */
function hoarseOf(context: Context, site: Site, { attackers, defenders }: Stands): March[] {
  const [departedAt, arrivesAt] = [context.worldNow, after(context.worldNow, VOICES_BACK_AFTER)];
  return [...attackers, ...defenders]
    .filter(({ hoarse }) => headcount(hoarse) > 0)
    .flatMap(({ clubId, homeId, home, hoarse }) =>
      marchFrom(context, site, home, { siteId: site.id, homeId, clubId, troops: hoarse }),
    )
    .map((march) => ({ ...march, leg: "resting", departedAt, arrivesAt }));
}

async function storeLosses(context: Context, site: Site, stands: Stands, visitors: readonly March[]): Promise<void> {
  const struck = stands.defenders.filter(lostAny).map((defender) => ({ ...defender, troops: defender.left }));
  await saveGarrisons(context, struck);
  await saveAndExpect(context, [...visitors, ...hoarseOf(context, site, stands)]);
  const homeIds = stands.attackers.filter(lostAny).map(({ homeId }) => homeId);
  await feed(context, struck.length > 0 ? [site.id, ...homeIds] : homeIds);
  if (site.kind === "home" || site.kind === "satellite") return;
  const feederIds = struck.filter(({ clubId }) => clubId !== null).map(({ homeId }) => homeId);
  await feedSoon(context, feederIds);
}

/** A crowd has arrived and been let in: the stands, then the match and the loot. */
export async function holdAwayDay(context: Context, site: Site, visitors: readonly Visitor[]): Promise<void> {
  const turnout = await turnoutAt(context.db, site.id, [site.clubId ?? "", ...visitors.map(({ clubId }) => clubId)]);
  const sung = contest({ attackers: visitors, defenders: turnout.defenders, stadium: turnout.stadium });
  const kin = await kinAt(context, site, sung);
  // A landmark's locals always come back, so claiming it and giving it up would be points for nothing.
  const areLocals = site.kind === "landmark" && site.clubId === null;
  const stands = withoutPoints(sung, (clubId) => areLocals || kin.acrossStands.has(clubId));
  const reportId = randomUUID();
  const marches = stands.attackers.map((party): March => ({ ...party, leg: "there", troops: party.left }));
  const story = await afterStands(context, { reportId, site, marches, story: storyOf(site, stands, turnout, kin) });
  await storeLosses(context, site, stands, story.match.state === "playing" ? marches : laden(context, marches, story));
  const targetId = site.clubId;
  await recordAttack(
    context,
    ...visitors.flatMap(({ clubId, bonus }) => (bonus > 0 && targetId ? { clubId, targetId } : [])),
  );
  refreshSupporters(context, await fileReport(context, reportId, site, story));
  const attackersWon = stands.working.winner === "attackers";
  await emit(context, standsContested, { reportId, site, attackersWon, ...stands });
}
