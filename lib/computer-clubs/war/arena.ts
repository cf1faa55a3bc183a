import { shownTime } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { HOUR } from "@/lib/platform/rules/time";
import { ARENA_ID, loadGarrisons, presentEra, troopsAtHome } from "@/lib/world";
import { CENTRE, travelTime } from "@/lib/world/rules/map/cells";
import { SUPPORTERS } from "@/lib/world/rules/supporters/balance";
import { attackOf, fromCounts, NOBODY, together } from "@/lib/world/rules/supporters/troops";
import { HELP, RIVAL, SAFE_MARGIN } from "../rules/balance";
import { awayParty, defenceOf, NO_LIMITS, reliefParty } from "../rules/crowd";
import type { Mind } from "../turn/mind";

/** It names members, the loudest first, until they are enough. So the arena meets a match for it, and no more. */
async function planAssault(mind: Mind, allianceId: string): Promise<void> {
  const { db, worldNow } = mind.context;
  const lately = { allianceId, siteId: ARENA_ID, arrivesAt: { gt: worldNow - RIVAL.arena.rests } };
  if (await db.attackPlan.count({ where: lately })) return;
  const defence = defenceOf(together((await loadGarrisons(db, { siteId: ARENA_ID })).map(({ troops }) => troops)));
  const camps = await db.garrison.findMany({
    where: { site: { kind: "home" }, club: { membership: { allianceId } } },
    include: { site: true },
    orderBy: { siteId: "asc" },
  });
  const parties = camps
    .filter(({ siteId, homeId }) => siteId === homeId)
    .map(({ site, troops }) => ({ site, attack: attackOf(awayParty(fromCounts(troops), NO_LIMITS) ?? NOBODY) }))
    .filter(({ attack }) => attack > 0)
    .sort((one, other) => other.attack - one.attack);
  const attackUpTo = (count: number): number => sumBy(parties.slice(0, count), ({ attack }) => attack);
  const named = parties.filter((_, place) => attackUpTo(place) <= defence * SAFE_MARGIN).map(({ site }) => site);
  const [first] = named;
  if (!first || attackUpTo(named.length) < defence * RIVAL.arena.leastOdds) return;
  const longest = Math.max(...named.map((site) => travelTime(site, CENTRE, SUPPORTERS.drummers.speed)));
  await mind.try("plan.draw", {
    siteId: ARENA_ID,
    arrivesAt: shownTime(mind.context, worldNow + longest + HOUR),
    participantIds: named.map(({ id }) => id),
    teamClubId: first.id,
  });
}

/** The rival goes for the arena once people hold it, or have had their head start. With no foe it has no interest. */
export async function contestArena(mind: Mind): Promise<void> {
  const { context, clubId, rivalry, isJarl } = mind;
  if (!rivalry?.foeId) return;
  const { isOpen, opensAt, holding } = await presentEra(context);
  if (!isOpen) return;
  if (holding?.allianceId !== rivalry.allianceId) {
    const isTime = holding !== null || context.worldNow >= opensAt + RIVAL.arena.headStart;
    return isJarl && isTime ? planAssault(mind, rivalry.allianceId) : undefined;
  }
  const troops = rivalry.isBehind && reliefParty(await troopsAtHome(context.db, clubId), HELP.share);
  if (troops) await mind.try("march.send", { toSiteId: ARENA_ID, mission: "reinforce", troops });
}
