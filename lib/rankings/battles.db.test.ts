import { expect, test } from "vitest";
import { HOUR, MINUTE } from "@/lib/platform/rules/time";
import { foundAlliance } from "@/test/alliance";
import { giveSupporters, marchOn, passUntil } from "@/test/supporters";
import { endProtection } from "@/test/truce";
import { useWorld, type Person } from "@/test/world";
import type { BoardName } from "./rules/boards";

const world = useWorld({ withoutCareers: true });
const own = async (person: Person, board: BoardName) => (await person.ask("rankings.table", { board })).own;
const wait = (time: number) => passUntil(world, world.now + time);

/** So loud that all 31 Stewards lose their voices. Six get them back, and 25 are gone for good. */
async function outsingStewards(attacker: Person, host: Person) {
  await endProtection(world);
  await giveSupporters(world, host, { stewards: 31 });
  await marchOn(world, attacker, host.clubId, { scooterCrew: 400 });
}

test("a contest moves the clubs' rankings at once, and their alliances' on the hour", async () => {
  const [ana, pau, eva] = [await world.club(), await world.club(), await world.club()];
  await foundAlliance(ana);
  await wait(HOUR);
  await outsingStewards(ana, pau);
  expect(await own(ana, "attacker")).toMatchObject({ rank: 1, score: 1050 });
  expect(await own(eva, "attacker")).toMatchObject({ rank: 2, score: 0, movement: 0 });
  expect(await own(ana, "allianceAttack")).toMatchObject({ score: 0 });
  await wait(HOUR);
  expect(await own(ana, "allianceAttack")).toMatchObject({ rank: 1, score: 1050 });

  await giveSupporters(world, eva, { oldGuard: 200 });
  await marchOn(world, pau, eva.clubId, { regulars: 10 });
  const { lines } = await eva.ask("rankings.table", { board: "defender" });
  expect(lines[0]).toMatchObject({ id: eva.clubId, rank: 1, score: (8 * 240) / 10 });
});

test("the raider's score is all the loot of its away days and challenges", async () => {
  const [ana, pau] = [await world.club(), await world.club()];
  await endProtection(world);
  await world.db.$executeRaw`
    UPDATE "Player" SET attributes =
      array_fill(CASE WHEN "clubId" = ${ana.clubId} THEN 20 ELSE 1 END, ARRAY[cardinality(attributes)])`;
  const looted = async () =>
    (await world.db.duel.findMany()).flatMap(({ result }) => Object.values(result.loot)).reduce((a, b) => a + b);
  await ana.do("ladder.challenge", pau);
  await wait(MINUTE);
  const first = await looted();
  expect([first > 0, (await own(ana, "raider")).score]).toEqual([true, first]);
  await wait(9 * HOUR);
  await marchOn(world, ana, pau.clubId, { regulars: 10 });
  await wait(MINUTE);
  expect([(await looted()) > first, (await own(ana, "raider")).score]).toEqual([true, await looted()]);
});

test("a household earns no points from itself", async () => {
  const [ana, pau] = [await world.club(), await world.club()];
  await world.db.householdMember.createMany({
    data: [ana, pau].map(({ accountId }) => ({ accountId, householdId: "home", since: new Date(world.now) })),
  });
  await outsingStewards(ana, pau);
  await wait(MINUTE);
  expect(await world.db.awayReport.count()).toBe(1);
  expect(await world.db.battleTally.count()).toBe(0);
});
