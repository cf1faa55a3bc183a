import type { Reader } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { ACTIVE_WITHIN, BLOC_WARNING, dayOf, DOMINATES_FROM, judge, percentOf, phaseOn } from "./rules/life";
import type { WorldLife } from "./rules/life";

/** An alliance as far as people are in it. */
interface Band {
  readonly id: string;
  readonly name: string;
  readonly people: number;
  readonly grounds: number;
  readonly isActive: boolean;
  readonly isLedByPerson: boolean;
}

function loadBands({ db, now }: Reader): Promise<Band[]> {
  return db.$queryRaw`
    SELECT alliance.id, alliance.name, count(DISTINCT club.id)::int AS people, count(ground.id)::int AS grounds,
      max(account."seenAt") > ${new Date(now - ACTIVE_WITHIN)} AS "isActive",
      bool_or(member.role = 'jarl') AS "isLedByPerson"
    FROM "Alliance" alliance
      JOIN "AllianceMember" member ON member."allianceId" = alliance.id
      JOIN "Club" club ON club.id = member."clubId"
      JOIN "Account" account ON account.id = club."accountId"
      LEFT JOIN "Ground" ground ON ground."clubId" = club.id
    GROUP BY alliance.id ORDER BY grounds DESC, alliance."nameKey"`;
}

const peopleIn = (bands: readonly (Band | undefined)[]): number => sumBy(bands, (band) => band?.people ?? 0);

/** Every figure is about people. Computer clubs, and the alliances that they lead, count for nothing. */
export async function measureLife(reader: Reader): Promise<WorldLife> {
  const { db, worldNow } = reader;
  const ofPerson = { accountId: { not: null } };
  const people = await db.club.count({ where: ofPerson });
  const grounds = await db.ground.count({ where: { club: ofPerson } });
  const bands = new Map((await loadBands(reader)).map((band) => [band.id, band]));
  const ties = await db.allianceTie.findMany({
    where: { startsAt: { lte: worldNow }, OR: [{ endsAt: null }, { endsAt: { gt: worldNow } }] },
  });

  const led = [...bands.values()].filter(({ isLedByPerson }) => isLedByPerson);
  const peopleAtWar = ties
    .filter(({ kind }) => kind === "enemy")
    .map(({ firstId, secondId }) => [firstId, secondId].filter((id) => bands.get(id)?.isLedByPerson).length);
  const dominant = led
    .map(({ id, name, grounds: held }) => ({ id, name, share: percentOf(held, grounds) }))
    .filter(({ share }) => share >= DOMINATES_FROM);
  const friends = new Map([...bands].map(([id, band]) => [id, band.people]));
  for (const { firstId, secondId } of ties.filter(({ kind }) => kind !== "enemy")) {
    friends.set(firstId, (friends.get(firstId) ?? 0) + peopleIn([bands.get(secondId)]));
    friends.set(secondId, (friends.get(secondId) ?? 0) + peopleIn([bands.get(firstId)]));
  }
  const [bloc] = led
    .map(({ id, name }) => ({ id, name, people: friends.get(id) ?? 0 }))
    .sort((one, other) => other.people - one.people);

  const [day, share] = [dayOf(worldNow), percentOf(bloc?.people ?? 0, people)];
  return {
    day,
    phase: phaseOn(day),
    people,
    dominant,
    figures: [
      judge("allied", percentOf(peopleIn([...bands.values()]), people), day),
      judge("alliances", led.filter(({ isActive }) => isActive).length, day),
      judge("wars", peopleAtWar.filter((sides) => sides === 2).length, day),
      judge("dominating", dominant.length, day),
    ],
    warsWithComputers: peopleAtWar.filter((sides) => sides === 1).length,
    bloc: bloc ? { ...bloc, share, isWarning: share >= BLOC_WARNING } : null,
  };
}
