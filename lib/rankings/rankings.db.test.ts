import { expect, onTestFinished, test, vi } from "vitest";
import { FEW_NAMES } from "@/lib/clubs/rules/search";
import type { Runtime } from "@/lib/platform";
import { runReadyJobs } from "@/lib/platform/jobs/worker";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";
import { allianceOf } from "@/test/alliance";
import { addPlainClubs } from "@/test/plain-clubs";
import { useWorld } from "@/test/world";
import { BATTLES_STORED } from "./rules/balance";

const world = useWorld({ withoutCareers: true });
const table = (club, input = {}) => club.ask("rankings.table", input);
const lines = async (club, board?) =>
  (await table(club, { board })).lines.map(({ id, rank, score, movement }) => [id, rank, score, movement]);
const points = async (club) => (await club.ask("rankings.history", { board: "population", id: club.clubId })).points;
const populationOf = async (club) => (await club.ask("ground.visit", club)).population;
const grow = ({ clubId }, level) =>
  world.db.building.updateMany({ where: { groundId: clubId, kind: "clubhouse" }, data: { level } });

async function pass(time: number) {
  world.pass(time);
  await world.runJobs();
}

test("a club is listed as new from its founding, ranked on the hour, and moves against yesterday's last table", async () => {
  const [ana, biel, carla] = [await world.club("Ana"), await world.club("Biel"), await world.club("Carla")];
  const small = await populationOf(ana);
  expect(await table(carla)).toMatchObject({ total: 3, updatedAt: null, own: { rank: null, score: small, page: 1 } });
  expect(await points(carla)).toEqual([]);
  await grow(ana, 3);
  await pass(HOUR);
  const large = await populationOf(ana);
  expect(await lines(ana)).toEqual([
    [ana.clubId, 1, large, 0],
    [biel.clubId, 2, small, 0],
    [carla.clubId, 2, small, 0],
  ]);

  await pass(22 * HOUR);
  await grow(carla, 10);
  await pass(59 * MINUTE);
  expect((await table(carla)).own).toMatchObject({ rank: 2, score: small });
  await pass(MINUTE);
  const largest = await populationOf(carla);
  expect(await lines(ana)).toEqual([
    [carla.clubId, 1, largest, 1],
    [ana.clubId, 2, large, -1],
    [biel.clubId, 3, small, -1],
  ]);
  await pass(DAY);
  expect((await lines(ana)).map((line) => line[3])).toEqual([0, 0, 0]);
  expect((await points(carla)).map(({ day, rank, score }) => [day, rank, score])).toEqual([
    [1, 2, small],
    [1, 2, small],
    [2, 1, largest],
    [3, 1, largest],
  ]);
});

test("alliances rank by population, by population a member and by grounds, and one that dissolves drops out", async () => {
  const [[many, karl], [few]] = [await allianceOf(world, "karl"), await allianceOf(world)];
  const [manyId, fewId] = await Promise.all(
    [many, few].map(async (jarl) => (await jarl.ask("account.me")).alliance.id),
  );
  const home = await world.db.ground.findUniqueOrThrow({ where: { id: karl.clubId } });
  await world.db.ground.create({ data: { ...home, id: "satellite" } });
  await grow(few, 2);
  await pass(HOUR);
  const [small, large] = [await populationOf(many), await populationOf(few)];
  expect(await lines(few, "alliances")).toEqual([
    [manyId, 1, 2 * small, 0],
    [fewId, 2, large, 0],
  ]);
  expect(await lines(few, "perMember")).toEqual([
    [fewId, 1, large, 0],
    [manyId, 2, small, 0],
  ]);
  expect((await lines(few, "territory"))[0]).toEqual([manyId, 1, 3, 0]);
  expect((await lines(few, "grounds"))[0]).toEqual([karl.clubId, 1, 2, 0]);
  const { tag } = (await few.ask("account.me")).alliance;
  expect(await table(karl, { board: "territory", search: `[${tag}]` })).toMatchObject({
    lines: [{ id: fewId, members: 1 }],
    own: { id: manyId, members: 2 },
  });

  await many.do("alliance.dissolve");
  expect(await table(karl, { board: "territory" })).toMatchObject({ lines: [{ id: fewId }], own: null });
  await pass(HOUR);
  expect(await lines(few, "territory")).toEqual([[fewId, 1, 1, 1]]);
  const where = { entrantId: manyId };
  expect([await world.db.rankingLine.count({ where }), await world.db.rankingHistory.count({ where })]).toEqual([0, 0]);
});

test("pages hold everyone once, a search keeps the ranks, and one's own line names its page", async () => {
  const crowd = await addPlainClubs(world, 50);
  await pass(HOUR);
  const club = await world.club("Àguiles 100%");
  const pages = await Promise.all([1, 2, 99].map((page) => table(club, { page })));
  expect(pages.flatMap((page) => page.lines.map(({ id }) => id))).toEqual([...crowd, club.clubId]);
  expect(pages[2]).toMatchObject({ page: 3, pages: 3, own: { page: 3 }, lines: [{ isComputer: false }] });
  await pass(HOUR);
  expect(await table(club, { search: "PLAIN 04" })).toMatchObject({
    total: 10,
    own: { rank: 1, page: 1 },
    lines: Array(10).fill({ rank: 2, isComputer: true }),
  });
  for (const search of ["aguiles", "%"]) expect((await table(club, { search })).total).toBe(1);
  expect(await table(club, { search: "_" })).toMatchObject({ lines: [], page: 1, pages: 1 });
});

test("history keeps its newest 120 points", async () => {
  const club = await world.club();
  await pass(200 * DAY);
  const days = Array.from({ length: 120 }, (_, day) => day + 1);
  await world.db.rankingHistory.updateMany({ data: { hours: days.map((day) => day * 24), ranks: days, scores: days } });
  await pass(DAY);
  const kept = await points(club);
  expect([kept.length, kept[0], kept.at(-2)]).toMatchObject([
    121,
    { day: 3, rank: 2, score: 2 },
    { day: 201, rank: 1 },
  ]);
});

const waiting = (name: string) => world.db.job.findMany({ where: { name } });
const edition = async () => (await world.db.rankingEdition.findFirst())?.hour;

const scored = (loot: number, ...clubIds: string[]) =>
  world.db.battleTally.createMany({
    data: clubIds.map((clubId) => ({ clubId, loot, changedAt: new Date(world.now) })),
  });

test("a search that most names match lists the best placed, and a narrower one finds the rest", async () => {
  const ana = await world.club("Ana");
  const crowd = await addPlainClubs(world, FEW_NAMES + 30);
  await pass(HOUR);
  await scored(5, crowd.at(-1));
  const search = (text, page = 1) => table(ana, { board: "raider", search: text, page });
  const first = await search("pl");
  expect(first).toMatchObject({ total: FEW_NAMES, pages: 10, isCut: true });
  expect(first.lines.map(({ id }) => id)).toEqual([crowd.at(-1), ...crowd.slice(0, 24)]);
  expect((await search("pl", 99)).lines.at(-1)).toMatchObject({ id: crowd[FEW_NAMES - 2], rank: 2 });
  expect(await search("n27")).toMatchObject({ total: 10, isCut: false });
});

test("a live ranking takes in contests and newcomers on every page, and is stored again early when they are many", async () => {
  const ana = await world.club("Ana");
  const crowd = await addPlainClubs(world, 2 * BATTLES_STORED.afterClubs);
  await scored(7, crowd[30]);
  await pass(HOUR);
  await pass(30 * MINUTE);
  const zoe = await world.club("Zoe");
  await scored(9, crowd[40]);
  await scored(3, ana.clubId);
  const pages = await Promise.all([1, 2, 9].map((page) => table(ana, { board: "raider", page })));
  const rest = crowd.filter((_, index) => index !== 30 && index !== 40);
  expect(pages.flatMap((page) => page.lines.map(({ id, rank }) => [id, rank]))).toEqual([
    ...[crowd[40], crowd[30], ana.clubId].map((id, index) => [id, index + 1]),
    ...[...rest.slice(0, 47), rest.at(-1)].map((id) => [id, 4]),
    [zoe.clubId, null],
  ]);
  expect(pages[0]).toMatchObject({ total: crowd.length + 2, own: { rank: 3, score: 3, page: 1 } });

  await scored(1, ...rest);
  await pass(30 * MINUTE);
  const [{ dueAt }] = await waiting("rankings.update");
  expect(Math.round((+dueAt - world.now) / MINUTE)).toBe(30);
  await world.db.battleTally.update({ where: { clubId: ana.clubId }, data: { loot: 50 } });
  await pass(30 * MINUTE);
  expect([await edition(), (await table(ana, { board: "raider" })).own.rank]).toEqual([2, 1]);
  await pass(30 * MINUTE);
  expect(await edition()).toBe(3);
});

// The world starts at noon on 30 March 2030. Madrid loses an hour that night, and Lord Howe gains half of one a week on.
/** How many times the rankings and the tidying ran, with other features' recurring work out of the way. */
async function runsOn(...runtimes: Runtime[]) {
  await world.db.job.deleteMany({ where: { name: { notIn: ["rankings.update", "game.tidy"] } } });
  const done = (await Promise.all(runtimes.map((runtime) => runReadyJobs(runtime)))).reduce((sum, one) => sum + one);
  return done && done + (await runsOn(...runtimes));
}

test.each([
  ["Europe/Madrid", "2030-03-30T22:00Z"],
  ["Australia/Lord_Howe", "2030-04-06T12:00Z"],
  ["Europe/Madrid", "2030-10-26T22:00Z"],
])("hourly and daily work happens once each across the clock change in %s after %s", async (zone, from) => {
  vi.stubEnv("TZ", zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  const firstHour = (Date.parse(from) - world.now) / HOUR;
  await pass(firstHour * HOUR);
  const offset = new Date(world.now).getTimezoneOffset();
  const other = await world.start();
  const runs = [];
  for (let hour = 1; hour <= 24; hour++) {
    world.pass(HOUR);
    runs.push(await runsOn(world.runtime, other));
    expect(await edition()).toBe(firstHour + hour);
  }
  expect(new Date(world.now).getTimezoneOffset()).not.toBe(offset);
  // The one extra is the day's tidying.
  expect(runs.sort()).toEqual([...Array(23).fill(1), 2]);
});

test("an outage, a clock set back and a new speed neither repeat an hour nor break the chain", async () => {
  await pass(HOUR);
  world.pass(50 * HOUR + 20 * MINUTE);
  await world.restart();
  expect([await runsOn(world.runtime), await edition()]).toEqual([2, 51]);

  world.pass(-2 * HOUR);
  await world.restart();
  world.pass(2 * HOUR + 39 * MINUTE);
  expect([await runsOn(world.runtime), await edition()]).toEqual([0, 51]);

  await world.restart({ WORLD_SPEED: "60" });
  await pass(SECOND);
  expect(await edition()).toBe(52);
  await pass(MINUTE);
  expect([await edition(), (await waiting("rankings.update")).length]).toEqual([53, 1]);

  await world.restart({ WORLD_SPEED: "36000" });
  await pass(SECOND);
  expect(await waiting("rankings.update")).toMatchObject([{ dueAt: new Date(world.now + 5 * SECOND) }]);
});
