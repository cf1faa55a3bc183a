import { termsTowards } from "@/lib/duels";
import { populationsOf } from "@/lib/ground";
import type { Agent } from "../agent";
import { GRUDGE_LASTS, REACH, TARGETS_CONSIDERED, URGE } from "../rules/balance";
import { awayParty, NO_LIMITS } from "../rules/crowd";
import type { Mind } from "../turn/mind";
import { troopsToSpare } from "./plans";
import { withRestraint } from "./restraint";

/** The nearest home grounds within reach, of the given clubs or of any. */
export async function nearestHomes({ context, clubId }: Agent, reach: number, among?: string[]): Promise<string[]> {
  const rows = await context.db.$queryRaw<{ id: string }[]>`
    SELECT site.id FROM "Site" home JOIN "Site" site
      ON site.x BETWEEN home.x - ${reach}::int AND home.x + ${reach}::int
        AND site.y BETWEEN home.y - ${reach}::int AND home.y + ${reach}::int
    WHERE home.id = ${clubId} AND site.kind = 'home' AND site.id <> home.id
      AND (${among === undefined} OR site.id = ANY(${among ?? []}::text[]))
    ORDER BY (site.x - home.x) ^ 2 + (site.y - home.y) ^ 2, site.id LIMIT ${TARGETS_CONSIDERED}`;
  return rows.map(({ id }) => id);
}

/** The person who last sent supporters against it, and the clubs that its alliance is at war with. */
async function foesOf({ context: { db, worldNow }, clubId, allianceId }: Mind): Promise<string[]> {
  const grudge = await db.computerClub.findFirst({ where: { clubId, grudgeAt: { gt: worldNow - GRUDGE_LASTS } } });
  const war = { kind: "enemy", startsAt: { lte: worldNow }, endsAt: { gt: worldNow } } as const;
  const atWar = [
    { tiesAsFirst: { some: { ...war, secondId: allianceId } } },
    { tiesAsSecond: { some: { ...war, firstId: allianceId } } },
  ];
  const enemies = allianceId ? await db.allianceMember.findMany({ where: { alliance: { OR: atWar } } }) : [];
  return [...(grudge?.grudgeId ? [grudge.grudgeId] : []), ...enemies.map((member) => member.clubId)];
}

/** Unprovoked, it picks on nobody larger than itself. */
async function neighbours(mind: Mind): Promise<string[]> {
  const ids = await nearestHomes(mind, REACH.neighbour);
  const populations = await populationsOf(mind.context.db, [mind.clubId, ...ids]);
  return ids.filter((id) => (populations.get(id) ?? 0) <= (populations.get(mind.clubId) ?? 0));
}

async function targetsOf(mind: Mind): Promise<string[]> {
  const { random, character } = mind;
  const foes = await foesOf(mind);
  if (foes.length > 0 && random.chance(URGE.awayDay.provoked)) return nearestHomes(mind, REACH.enemy, foes);
  return random.chance(URGE.awayDay[character.temper]) ? neighbours(mind) : [];
}

export async function goAway(mind: Mind): Promise<void> {
  const { context, clubId, random, rivalry } = mind;
  // The rival saves its voice for the arena.
  if (rivalry?.isArming) return;
  const home = await troopsToSpare(mind);
  const targetIds = awayParty(home, NO_LIMITS) ? await targetsOf(mind) : [];
  if (targetIds.length === 0) return;
  const termsOf = await termsTowards(context, { clubId, targetIds });
  for (const toSiteId of random.shuffle(targetIds).filter((id) => !termsOf(id).bar)) {
    const target = { clubId: toSiteId, isEnemy: termsOf(toSiteId).footing.bonus > 0 };
    const hasGone = await withRestraint(mind, target, async (allowance) => {
      const troops = awayParty(home, allowance);
      return troops && mind.try("march.send", { toSiteId, mission: "attack", troops });
    });
    if (hasGone) return;
  }
}

/** People first, since a league in which nobody ever calls would be a dull one. */
export async function challenge(mind: Mind): Promise<void> {
  const { context, clubId, random, character } = mind;
  if (!random.chance(URGE.challenge[character.temper])) return;
  if (!(await context.db.ladderPlace.count({ where: { clubId } }))) return;
  const { table } = await mind.see("ladder.league", {});
  const open = random.shuffle(table.filter(({ bar, againAt }) => !bar && againAt === null));
  for (const rival of open.sort((one, other) => Number(one.isComputer) - Number(other.isComputer))) {
    const hasCalled = await withRestraint(
      mind,
      { clubId: rival.clubId, isEnemy: false },
      async ({ mayChallenge }) => mayChallenge && mind.try("ladder.challenge", { clubId: rival.clubId }),
    );
    if (hasCalled) return;
  }
}
