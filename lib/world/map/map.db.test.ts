import { expect, test } from "vitest";
import { HOUR } from "@/lib/platform/rules/time";
import { agree, enlist, foundAlliance } from "@/test/alliance";
import { setLevels } from "@/test/ground";
import { moveHome } from "@/test/map";
import { giveSupporters } from "@/test/supporters";
import { useWorld } from "@/test/world";
import { distance } from "../rules/map/cells";

const world = useWorld({ withoutCareers: true });

const homes = () => world.db.site.findMany({ where: { kind: "home" }, orderBy: { number: "asc" } });
const gaps = (sites) =>
  sites.map((one) => Math.min(...sites.filter((other) => other !== one).map((other) => distance(one, other))));

test(
  "clubs founded at once are placed 3 to 5 cells apart, and an older world's at its start",
  { tags: "race" },
  async () => {
    await Promise.all([1, 2, 3, 4].map(() => world.club()));
    world.pass(1000);
    const youngest = await world.club();
    expect(gaps(await homes()).every((gap) => gap >= 3 && gap <= 5)).toBe(true);

    await world.db.site.deleteMany();
    await Promise.all([world.start(), world.start()]);
    const placed = await homes();
    expect(placed).toHaveLength(5);
    expect(placed.at(-1).id).toBe(youngest.clubId);
    expect(gaps(placed).every((gap) => gap >= 3 && gap <= 5)).toBe(true);
    await world.restart();
    expect(await homes()).toEqual(placed);
    expect((await youngest.ask("map.cell", { x: 0, y: 0 })).place.kind).toBe("arena");
    expect(await world.db.job.count({ where: { name: "arena.open" } })).toBe(1);
  },
);

test("each view shows diplomacy and cover as they stand, finds what is typed, and holds no secret", async () => {
  const names = ["Own", "Mate", "Ally", "Pact", "Enemy", "Òdena 100%"];
  const clubs = [];
  for (const [index, name] of names.entries()) {
    clubs.push(await world.club(name));
    await moveHome(world, clubs[index], { x: 37 + index, y: -1 });
  }
  const [own, mate, ally, pact, enemy, neutral] = clubs;
  for (const jarl of [own, ally, pact, enemy]) jarl.allianceId = await foundAlliance(jarl);
  await enlist(own, mate);
  await agree(own, ally, "ally");
  await agree(own, pact, "pact");
  await own.do("alliance.declareWar", { allianceId: enemy.allianceId });
  const area = async (who = own) => (await who.ask("map.area", { x: 1, y: -1 })).places;
  const relations = ["own", "mate", "ally", "pact", "enemy", "neutral"];
  expect((await area()).map(({ relation }) => relation)).toEqual(relations);
  expect((await area(pact)).map(({ relation }) => relation)).toEqual([
    "pact",
    "pact",
    "neutral",
    "own",
    "neutral",
    "neutral",
  ]);
  const { dots } = await own.ask("map.region", { x: 0, y: -1 });
  expect(dots.sort((a, b) => a.x - b.x)).toEqual(
    relations.map((relation, index) => ({ x: 37 + index, y: -1, relation })),
  );
  for (const square of [
    { x: 0, y: -1 },
    { x: 1, y: 0 },
  ])
    expect((await own.ask("map.area", square)).places).toEqual([]);

  const listed = async (input) =>
    (await own.ask("map.near", { x: 42, y: -1, ...input })).places.map(({ club }) => club.name);
  expect(await listed({ show: "grounds" })).toEqual(names.toReversed());
  expect(await listed({ show: "friends" })).toEqual(["Ally", "Mate", "Own"]);
  expect(await listed({ show: "enemies" })).toEqual(["Enemy"]);
  expect(await listed({ allianceId: pact.allianceId })).toEqual(["Pact"]);
  const found = async (search) => (await own.ask("map.search", { search })).places.map(({ club }) => club.name);
  expect([await found(" ODENA "), await found("%"), await found("_"), await found("")]).toEqual([
    [names[5]],
    [names[5]],
    [],
    [],
  ]);
  const { tag } = (await area())[3].alliance;
  expect((await own.ask("map.search", { search: `[${tag}]` })).alliances[0].id).toBe(pact.allianceId);

  expect((await area())[5].cover).toEqual({ kind: "beginner", until: world.now + 72 * HOUR });
  world.pass(72 * HOUR);
  await world.db.shield.create({ data: { clubId: enemy.clubId, raisedAt: 72 * HOUR, endsAt: 76 * HOUR } });
  await world.db.holiday.createMany({
    data: [
      { clubId: pact.clubId, startsAt: 0, endsAt: 100 * HOUR },
      { clubId: neutral.clubId, startsAt: 80 * HOUR, endsAt: 200 * HOUR },
    ],
  });
  expect((await area()).map(({ cover }) => cover?.kind)).toEqual([
    undefined,
    undefined,
    undefined,
    "holiday",
    "shield",
    undefined,
  ]);

  await setLevels(world, neutral, { clubhouse: 3 });
  const views = () =>
    Promise.all([
      area(),
      own.ask("map.cell", { x: 42, y: -1 }),
      own.ask("map.near", { x: 42, y: -1 }),
      own.ask("map.search", { search: "odena" }),
    ]);
  const before = await views();
  await giveSupporters(world, neutral, { oldGuard: 777 });
  await neutral.do("ground.upgrade", { kind: "shop" });
  expect(await views()).toEqual(before);
  expect(before[1].place).toEqual({
    id: neutral.clubId,
    kind: "home",
    x: 42,
    y: -1,
    name: null,
    alliance: null,
    relation: "neutral",
    cover: null,
    club: { id: neutral.clubId, name: names[5], isComputer: false, kit: expect.any(Object) },
    ground: { population: 50, good: expect.any(String) },
  });
  expect(JSON.stringify(before)).not.toContain(neutral.accountId);
  await expect(own.ask("map.cell", { x: 201, y: 0 })).rejects.toMatchObject({ code: "common.tooBig" });
});
