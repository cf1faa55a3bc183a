import { expect, test } from "vitest";
import { clubSubject } from "@/lib/clubs";
import { setBonuses, setRights } from "@/lib/ground";
import { transact } from "@/lib/platform";
import { runReadyJobs } from "@/lib/platform/jobs/worker";
import { HOUR } from "@/lib/platform/rules/time";
import { noticeKinds, race } from "@/test/alliance";
import { setLevels, setStock } from "@/test/ground";
import { refused } from "@/test/refused";
import { bigClub, freeCell, giveSatellite, groundsOf } from "@/test/satellites";
import { atHome, giveSupporters, passUntil } from "@/test/supporters";
import { useWorld } from "@/test/world";
import { loadSite } from "../map/sites";
import { goodAt } from "../rules/satellites/soil";

const world = useWorld({ withoutCareers: true });

test("a Dealmaker founds a ground with its own good, store and builders, within the Clubhouse's limit", async () => {
  const [ana, bea] = [await bigClub(world, 4), await world.club()];
  const order = { ...(await freeCell(world, ana)), name: "  La  Riera " };
  await refused(ana.do("satellite.found", order), "satellite.needsClubhouse");
  await setLevels(world, ana, { clubhouse: 5 });
  await refused(ana.do("satellite.found", order), "march.notAtHome");
  await giveSupporters(world, ana, { dealmaker: 2 });
  const { x, y } = await loadSite(world.db, bea.clubId);
  await refused(ana.do("satellite.found", { ...order, x, y }), "satellite.notFree");
  await refused(ana.do("satellite.found", { ...order, x: 1, y: 0 }), "satellite.notFree");
  const { arrivesAt } = await ana.do("satellite.found", order);
  const second = { ...(await freeCell(world, ana, 2)), name: "Another" };
  await refused(ana.do("satellite.found", second), "satellite.needsClubhouse");
  await passUntil(world, arrivesAt);

  const [home, { id: groundId, ...satellite }] = await groundsOf(ana);
  expect(home).toMatchObject({ dealmakers: 1, upkeep: 4, loyalty: null });
  expect(satellite).toMatchObject({ ...order, name: "La Riera", good: goodAt(order), loyalty: 100, supporters: 0 });
  await refused(ana.do("ground.build", { groundId, kind: "gym", x: 0, y: 0 }), "ground.noTeam");
  await passUntil(world, (await ana.do("ground.build", { groundId, kind: "cafe", x: 0, y: 0 })).endsAt);
  world.pass(HOUR);
  expect((await ana.do("ground.collect", { groundId, kind: "cafe" })).collected.gold).toBe(40);
  expect([(await ana.ask("ground.stock", { groundId })).gold, (await ana.ask("ground.stock")).gold]).toEqual([
    880, 1000,
  ]);
  expect(await noticeKinds(ana)).toEqual(["satelliteFounded", "workFinished"]);

  expect((await ana.ask("ground.export")).satellites).toMatchObject([{ name: "La Riera", stock: { gold: 880 } }]);

  await ana.do("satellite.rename", { groundId, name: "<b>Riera</b>" });
  const seen = await bea.ask("ground.visit", { clubId: groundId });
  expect(seen).toMatchObject({ name: "<b>Riera</b>", club: { id: ana.clubId }, footballers: [] });
  expect(JSON.stringify(seen)).not.toMatch(/level|stock|takings|loyalty/);
  expect((await bea.ask("ground.directory")).grounds).toHaveLength(1);
  for (const query of ["ground.mine", "ground.stock", "ground.ledger"] as const) {
    await refused(bea.ask(query, { groundId }), "ground.notYours");
  }
  const any = { groundId, kind: "cafe", x: 4, y: 0, tile: "dirt", spots: [{ x: 9, y: 9 }] } as const;
  for (const verb of ["build", "upgrade", "cancelWork", "move", "paint", "collect"] as const) {
    await refused(bea.do(`ground.${verb}`, any), "ground.notYours");
  }
  await refused(bea.do("satellite.rename", { groundId, name: "Mine" }), "march.notYourGround");
  await refused(
    bea.do("satellite.haul", { fromId: groundId, toId: bea.clubId, cargo: { gold: 1 } }),
    "march.notYourGround",
  );
});

test("two Dealmakers racing for one cell give one satellite, and the other walks home", { tags: "race" }, async () => {
  const rivals = [await bigClub(world), await bigClub(world)];
  const order = { ...(await freeCell(world, rivals[0], 2)), name: "La Riera" };
  for (const club of rivals) await giveSupporters(world, club, { dealmaker: 1 });
  await Promise.all(rivals.map((club) => club.do("satellite.found", order)));
  const { dueAt, worldDueAt } = await world.db.job.findFirstOrThrow({ where: { name: "march.arrive" } });
  await world.db.job.updateMany({ where: { name: "march.arrive" }, data: { dueAt, worldDueAt } });
  world.pass(dueAt.getTime() - world.now);
  await Promise.all([world.runtime, await world.start()].map((runtime) => runReadyJobs(runtime, 4)));
  await passUntil(world, world.now + 12 * HOUR);

  const outcomes = await Promise.all(
    rivals.map(async (club) => [(await groundsOf(club)).length, await atHome(world, club), await noticeKinds(club)]),
  );
  expect(outcomes).toContainEqual([2, {}, ["satelliteFounded"]]);
  expect(outcomes).toContainEqual([1, { dealmaker: 1 }, ["foundingFailed"]]);
  expect(await world.db.ground.count()).toBe(3);
});

test("lorries carry what fits, three at a time, and a recalled one brings it all back", { tags: "race" }, async () => {
  const ana = await bigClub(world);
  const [fromId, toId] = [ana.clubId, await giveSatellite(world, ana, 3)];
  const haul = (cargo: object) => ana.do("satellite.haul", { fromId, toId, cargo });
  const gold = async () => (await groundsOf(ana)).map(({ stock }) => stock.gold);
  await refused(haul({}), "satellite.emptyLorry");
  await refused(haul({ gold: 1000, turkey: 500, coffee: 500, corn: 1 }), "satellite.overloaded");
  await refused(haul({ corn: 501 }), "ground.short");
  await refused(ana.do("satellite.haul", { fromId, toId: fromId, cargo: { gold: 1 } }), "satellite.sameGround");
  for (const amount of [-5, 0.5, "5", null, 2 ** 53])
    await expect(haul({ gold: amount })).rejects.toMatchObject({ status: 400 });

  await setStock(world, ana, { gold: 2000 });
  expect(await race([haul({ gold: 600 }), haul({ gold: 600 })])).toEqual(["ok", "satellite.noRoomThere"]);
  const [, { marchId, arrivesAt }] = [await haul({ gold: 100 }), await haul({ gold: 200 })];
  await refused(haul({ gold: 1 }), "satellite.noLorry");
  world.pass(30_000);
  await ana.do("march.recall", { marchId });
  await passUntil(world, arrivesAt - 1);
  expect(await gold()).toEqual([1300, 1000]);
  await passUntil(world, arrivesAt);
  expect(await gold()).toEqual([1300, 1700]);
  expect((await ana.ask("ground.overview")).journeys).toEqual([]);
});

test("a satellite follows its club's rights and bonuses from the same instant, however late the worker", async () => {
  const ana = await bigClub(world);
  const groundId = await giveSatellite(world, ana);
  await ana.do("ground.upgrade", { groundId, kind: "clubhouse" });
  for (const gold of [50, 25]) {
    world.pass(HOUR);
    await transact(world.runtime, [clubSubject(ana.clubId)], async (context) => {
      await setBonuses(context, ana.clubId, { gold });
      await setRights(context, ana.clubId, 1.6);
    });
    // A command first runs what is overdue, as whatever changes a bonus does.
    await ana.do("ground.checkIn");
  }
  world.pass(2 * HOUR);
  expect((await ana.do("ground.collect", { groundId, kind: "shop" })).collected.gold).toBe(60 + 90 + 2 * 75);
  expect((await ana.ask("ground.mine", { groundId })).modifiers).toMatchObject({ rights: 160 });
});
