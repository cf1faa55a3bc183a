import { expect, test } from "vitest";
import { transact, transfer } from "@/lib/platform";
import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { loadSquad } from "@/lib/squad";
import { squadStrength } from "@/lib/squad/rules/pick-eleven";
import { troopsAtHome } from "@/lib/world";
import { ARENA_OPENS_AFTER } from "@/lib/world/rules/map/balance";
import { attackOf, carryOf, fromCounts, headcount } from "@/lib/world/rules/supporters/troops";
import { foundAlliance } from "@/test/alliance";
import { buildAll, eagerly, live, setLevels } from "@/test/computers";
import { giveSupporters, marchOn, passUntil } from "@/test/supporters";
import { endProtection } from "@/test/truce";
import { useWorld, type Person } from "@/test/world";
import { rivalry } from "../alliances/rivalry";
import { recruit } from "../turn/recruit";
import { train } from "../turn/team";
import { contestArena } from "./arena";
import { challenge, goAway } from "./attack";
import { bringHelpHome } from "./help";
import { claimLandmark, keepSatellite } from "./territory";

const world = useWorld({ withoutCareers: true, settings: { COMPUTER_CLUBS: "1" } });

/** The world's one computer club, grown to a level and with its first supporters. */
async function computerAt(level: number) {
  const { id } = await world.db.club.findFirstOrThrow({ where: { accountId: null } });
  await buildAll(world, id, level);
  await eagerly(world, id, recruit);
  return world.as({ clubId: id }) as Person;
}

async function recruitInto(person: Person, computer: Person) {
  await foundAlliance(person);
  await person.do("alliance.invite", computer);
  await live(world, MINUTE);
}

const fill = ({ clubId }: Person, amount: number) =>
  transact(world.runtime, [], (context) => {
    const amounts = { gold: amount, turkey: amount, coffee: amount, corn: amount };
    return transfer(context, { from: "source:test", to: `store:${clubId}`, amounts, reason: "test" });
  });
const wait = (time: number) => passUntil(world, world.now + time);
const onTheRoad = () => world.db.march.findMany({ where: { leg: "out" } });
const lastNotice = async (person: Person) => (await person.ask("inbox.list")).notices[0];

test("a computer club starts with supporters, beats a weak attack, recruits more and trains as the world ages", async () => {
  const [computer, ana] = [await computerAt(5), await world.club()];
  await marchOn(world, ana, computer.clubId, { regulars: 10 });
  expect((await ana.ask("rankings.table", { board: "defender" })).lines[0]).toMatchObject({
    id: computer.clubId,
    rank: 1,
  });
  const { name } = await world.db.club.findUniqueOrThrow({ where: { id: computer.clubId } });
  const { notices } = await ana.ask("inbox.list");
  expect(notices.find(({ kind }) => kind === "awayDayReport")).toMatchObject({
    params: { place: name },
    computers: [name],
  });
  expect((await ana.ask("march.reports")).reports).toMatchObject([{ againstComputer: true }]);

  await wait(30 * DAY);
  const rating = async () => squadStrength(await loadSquad(world.db, computer.clubId));
  const before = { crowd: headcount(await troopsAtHome(world.db, computer.clubId)), rating: await rating() };
  await fill(computer, 20_000);
  for (const step of [recruit, train, train]) await eagerly(world, computer.clubId, step);
  await wait(DAY);
  expect(headcount(await troopsAtHome(world.db, computer.clubId))).toBeGreaterThan(before.crowd);
  expect(await rating()).toBeGreaterThan(before.rating);
});

test("it leaves a beginner alone even when provoked, and visits a small club lightly and once in two days", async () => {
  const [computer, ana] = [await computerAt(9), await world.club()];
  await endProtection(world);
  await marchOn(world, ana, computer.clubId, { regulars: 10 });
  const troubles = async () => {
    for (const step of [goAway, challenge]) await eagerly(world, computer.clubId, step);
    const challenges = await world.db.duel.count({ where: { kind: "challenge", settledAt: null } });
    return { marches: (await onTheRoad()).map(({ troops }) => fromCounts(troops)), challenges };
  };
  const none = { marches: [], challenges: 0 };
  await setLevels(world, ana.clubId, 3);
  expect(await troubles()).toEqual(none);
  await setLevels(world, ana.clubId, 1);
  await wait(5 * DAY);
  expect(await troubles()).toEqual(none);

  // Five buildings at level 3 are 150 neighbours, who make 392 an hour.
  await setLevels(world, ana.clubId, 3);
  const { marches, challenges } = await troubles();
  expect([marches.length, challenges]).toEqual([1, 0]);
  expect(attackOf(marches[0])).toBeLessThanOrEqual(600);
  expect(carryOf(marches[0])).toBeLessThanOrEqual(4 * 392);
  await wait(DAY);
  expect(await troubles()).toEqual(none);

  await wait(DAY);
  await eagerly(world, computer.clubId, challenge);
  expect(await world.db.duel.count({ where: { kind: "challenge" } }), "its tills are full").toBe(0);
  await ana.do("ground.collect");
  await eagerly(world, computer.clubId, challenge);
  expect(await world.db.duel.count({ where: { kind: "challenge", defenderId: ana.clubId } })).toBe(1);
});

test("it sends help that stands with an ally under attack, and takes it home afterwards", async () => {
  const [computer, ana, pau] = [await computerAt(2), await world.club(), await world.club()];
  await giveSupporters(world, computer, { minibusMob: 20 });
  await recruitInto(ana, computer);
  await endProtection(world);
  await giveSupporters(world, pau, { regulars: 10, brassBand: 1 });
  const troops = { regulars: 10, brassBand: 1 };
  const { arrivesAt } = await pau.do("march.send", { toSiteId: ana.clubId, mission: "attack", troops });
  await live(world, MINUTE);
  expect(await lastNotice(ana)).toMatchObject({ kind: "computerHelps" });
  await live(world, arrivesAt - world.now - 1);
  await eagerly(world, computer.clubId, bringHelpHome);
  await wait(MINUTE);
  expect((await computer.ask("rankings.table", { board: "defender" })).own?.score).toBeGreaterThan(0);
  await eagerly(world, computer.clubId, bringHelpHome);
  expect(await world.db.garrison.count({ where: { siteId: ana.clubId } })).toBe(0);
});

test("it confirms a plan and sets out on time, but says no to one that is too soon or against a beginner", async () => {
  const [computer, ana, pau] = [await computerAt(2), await world.club(), await world.club()];
  await giveSupporters(world, computer, { regulars: 40 });
  await recruitInto(ana, computer);
  await endProtection(world);
  const plan = async (within: number) => {
    const lineUp = { participantIds: [computer.clubId], teamClubId: computer.clubId };
    const { planId } = await ana.do("plan.draw", { siteId: pau.clubId, arrivesAt: world.now + within, ...lineUp });
    await live(world, MINUTE);
    const { state } = await world.db.planPart.findFirstOrThrow({ where: { planId } });
    return state === "declined" ? (await lastNotice(ana)).params.reason : state;
  };
  expect([await plan(2 * MINUTE), await plan(DAY)]).toEqual(["tooFar", "spares"]);
  await wait(5 * DAY);
  await buildAll(world, pau.clubId, 4);
  expect(await plan(DAY)).toBe("confirmed");
  await wait(DAY - 2 * MINUTE);
  expect(await onTheRoad()).toMatchObject([{ clubId: computer.clubId, siteId: pau.clubId }]);
});

test("it claims one landmark and founds a satellite, which a person can conquer", async () => {
  const [computer, ana] = [await computerAt(8), await world.club()];
  await giveSupporters(world, computer, { drummers: 80 });
  await fill(computer, 20_000);
  for (let turn = 0; turn < 4; turn++) {
    for (const step of [claimLandmark, keepSatellite]) await eagerly(world, computer.clubId, step);
    await wait(6 * HOUR);
  }
  expect(await world.db.site.count({ where: { holderId: computer.clubId } })).toBe(1);
  expect(await world.db.battleTally.count(), "locals are worth no points").toBe(0);
  const { id } = await world.db.site.findFirstOrThrow({ where: { kind: "satellite" } });
  expect(await world.db.garrison.count({ where: { siteId: id, clubId: computer.clubId } })).toBe(1);

  await buildAll(world, ana.clubId, 8);
  const troops = { drummers: 100, dealmaker: 1 };
  await giveSupporters(world, ana, { drummers: 500, dealmaker: 5 });
  for (let wave = 0; wave < 5; wave++) await ana.do("march.send", { toSiteId: id, mission: "attack", troops });
  await wait(6 * HOUR);
  expect(await world.db.ground.findUnique({ where: { id } })).toMatchObject({ clubId: ana.clubId });
});

test("the rival gives people a head start at the arena, and then takes it under a plan", async () => {
  const [computer, ana] = [await computerAt(10), await world.club()];
  const rival = await foundAlliance(computer);
  await world.db.computerAlliance.create({ data: { house: "rival", allianceId: rival } });
  await foundAlliance(ana);
  const isArming = async () => (await transact(world.runtime, [], (context) => rivalry(context, rival))).isArming;
  await wait(ARENA_OPENS_AFTER - 13 * DAY);
  expect(await isArming()).toBe(false);
  await wait(13 * DAY + HOUR);
  expect(await isArming()).toBe(true);
  await giveSupporters(world, computer, { drummers: 600 });
  await eagerly(world, computer.clubId, contestArena);
  expect(await world.db.attackPlan.count()).toBe(0);
  await wait(2 * DAY);
  for (let turn = 0; turn < 2; turn++) await eagerly(world, computer.clubId, contestArena);
  await live(world, MINUTE);
  await wait(DAY);
  expect(await world.db.attackPlan.count()).toBe(1);
  expect(await world.db.arenaSpell.findMany()).toMatchObject([{ allianceId: rival, endsAt: null }]);
});
