import { expect, test } from "vitest";
import { clubSubject } from "@/lib/clubs";
import { setClubFrozen } from "@/lib/fair-play";
import { transact } from "@/lib/platform";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { enlist, foundAlliance, noticeKinds } from "@/test/alliance";
import { live } from "@/test/computers";
import { setLevels } from "@/test/ground";
import { bigClub, giveSatellite, groundsOf } from "@/test/satellites";
import { atHome, giveSupporters, marchOn, passUntil } from "@/test/supporters";
import { PASSWORD, useWorld, type Person } from "@/test/world";

const world = useWorld({ withoutCareers: true });
const loyalty = async (owner: Person) => (await groundsOf(owner))[1]?.loyalty;

test("only Dealmakers who win at a satellite lower its loyalty, and only a club with room takes it", async () => {
  const [ana, bea] = [await bigClub(world, 4), await bigClub(world)];
  const groundId = await giveSatellite(world, bea);
  await giveSupporters(world, bea, { oldGuard: 30 }, groundId);
  await marchOn(world, ana, groundId, { regulars: 5, dealmaker: 50 });
  expect(await loyalty(bea)).toBe(100);
  await bea.do("supporters.setOrders", { groundId, indoors: true, refusesGuests: false });

  await marchOn(world, ana, groundId, { drummers: 40, dealmaker: 1 });
  const lowered = await loyalty(bea);
  expect(lowered).toBeGreaterThanOrEqual(75);
  expect(lowered).toBeLessThanOrEqual(80);
  const [{ id: reportId }] = (await bea.ask("march.reports")).reports;
  expect((await bea.ask("march.report", { reportId })).story.loyalty).toEqual({
    before: 100,
    after: lowered,
    winner: null,
  });
  await live(world, 3 * HOUR);
  expect(await loyalty(bea)).toBe(lowered + 3);

  await marchOn(world, ana, groundId, { drummers: 40, dealmaker: 5 });
  expect([await loyalty(bea), await loyalty(ana)]).toEqual([0, undefined]);
  await setLevels(world, ana, { clubhouse: 5 });
  await marchOn(world, ana, groundId, { drummers: 40, dealmaker: 1 });
  expect([await loyalty(bea), await loyalty(ana)]).toEqual([undefined, 100]);
  expect((await noticeKinds(bea)).filter((kind) => /loyalty|satellite/.test(kind))).toEqual([
    ...["loyaltyShaken", "loyaltyShaken", "satelliteLost"],
  ]);
  expect(await world.db.benefit.findMany({ where: { kind: "conquest" } })).toMatchObject([{ toClubId: ana.clubId }]);
});

test("when a target is conquered while supporters travel, they all come home and the queue goes on", async () => {
  const [ana, bea, ally, late] = [
    await bigClub(world),
    await bigClub(world),
    await bigClub(world),
    await bigClub(world),
  ];
  await foundAlliance(bea);
  await enlist(bea, ally);
  const groundId = await giveSatellite(world, bea, 6);
  await marchOn(world, ally, groundId, { stewards: 3 }, "reinforce");
  await giveSupporters(world, bea, { regulars: 17 }, groundId);
  await bea.do("supporters.setOrders", { groundId, indoors: true, refusesGuests: false });
  await passUntil(world, (await bea.do("ground.build", { groundId, kind: "fanzone", x: 0, y: 0 })).endsAt);

  const troops = { drummers: 200, dealmaker: 6 };
  await giveSupporters(world, ana, troops);
  const { arrivesAt } = await ana.do("march.send", { toSiteId: groundId, mission: "attack", troops });
  await passUntil(world, arrivesAt - 10_000);
  await giveSupporters(world, late, { regulars: 12 });
  await giveSupporters(world, ally, { oldGuard: 4 });
  await late.do("march.send", { toSiteId: groundId, mission: "attack", troops: { regulars: 12 } });
  await ally.do("march.send", { toSiteId: groundId, mission: "reinforce", troops: { oldGuard: 4 } });
  await bea.do("march.send", {
    fromSiteId: groundId,
    toSiteId: ally.clubId,
    mission: "reinforce",
    troops: { regulars: 7 },
  });
  await bea.do("satellite.haul", { fromId: bea.clubId, toId: groundId, cargo: { gold: 300 } });
  await bea.do("supporters.recruit", { groundId, kind: "regulars", count: 1 });
  await bea.do("ground.build", { groundId, kind: "cafe", x: 4, y: 0 });
  await expect(bea.do("ground.cancelWork", { groundId, kind: "cafe" })).rejects.toMatchObject({
    code: "ground.attackComing",
  });
  const before = await bea.ask("ground.stock", { groundId });

  await passUntil(world, arrivesAt + DAY);
  const won = await ana.ask("ground.mine", { groundId });
  expect(won).toMatchObject({ name: "La Riera", attackUntil: null, modifiers: { upkeep: 0 } });
  expect(won.stock.gold).toBe(before.gold);
  expect(won.buildings.map(({ kind, level, work }) => [kind, level, work])).toEqual(
    ["clubhouse", "stadium", "shop", "fanzone", "allotment", "warehouse"].map((kind) => [kind, 1, null]),
  );
  await expect(bea.ask("ground.mine", { groundId })).rejects.toMatchObject({ code: "ground.notYours" });
  expect(await atHome(world, ana, groundId)).toEqual({});
  expect(await atHome(world, ana)).toMatchObject({ dealmaker: 5 });
  expect(await atHome(world, bea)).toEqual({ regulars: 17 });
  expect(await atHome(world, late)).toEqual({ regulars: 12 });
  expect(await atHome(world, ally)).toMatchObject({ oldGuard: 4 });
  expect((await bea.ask("ground.stock")).gold).toBe(1000);
  expect(await noticeKinds(ally)).toContain("memberLostGround");
  expect(await noticeKinds(late)).toEqual(["marchTurnedBack"]);
  expect([await world.db.march.count(), await world.db.recruitment.count()]).toEqual([0, 0]);
  expect(await world.db.job.count({ where: { attempts: { gt: 0 } } })).toBe(0);
});

test("a banned club's satellite can be conquered after three days, and produces again; its home never can", async () => {
  const [ana, bea] = [await bigClub(world), await bigClub(world)];
  const groundId = await giveSatellite(world, bea);
  const [, { x, y }] = await groundsOf(bea);
  expect((await ana.ask("satellite.plots", { x, y })).taken).toContainEqual({ x, y, isOwn: false });
  await transact(world.runtime, [clubSubject(bea.clubId)], (context) => setClubFrozen(context, bea.clubId, true));
  const refusal = async (toSiteId: string) => (await ana.ask("march.route", { toSiteId, mission: "attack" })).refusal;
  const cover = async () => (await ana.ask("map.cell", { x, y })).place.cover;
  expect(await refusal(groundId)).toMatchObject({ code: "truce.frozen", params: { hours: 72 } });
  expect(await cover()).toEqual({ kind: "frozen", until: world.now + 3 * DAY });

  world.pass(3 * DAY);
  expect([await refusal(groundId), await cover()]).toEqual([null, null]);
  expect(await refusal(bea.clubId)).toMatchObject({ code: "truce.frozen", params: { ends: "no" } });
  await marchOn(world, ana, groundId, { drummers: 40, dealmaker: 6 });
  expect((await ana.ask("ground.mine", { groundId })).modifiers.frozenBy).toEqual([]);
  expect((await ana.ask("satellite.plots", { x: x + 3, y })).taken).toContainEqual({ x, y, isOwn: true });
  expect((await ana.ask("satellite.plots", { x: x + 4, y })).taken).not.toContainEqual({ x, y, isOwn: true });
});

test("a household can't pass a satellite between its clubs, and one goes with its owner's account", async () => {
  const [ana, bea] = [await bigClub(world), await bigClub(world)];
  const groundId = await giveSatellite(world, bea);
  await world.db.householdMember.createMany({
    data: [ana, bea].map(({ accountId }) => ({ accountId, householdId: "home", since: new Date(world.now) })),
  });
  await marchOn(world, ana, groundId, { drummers: 40, dealmaker: 6 });
  expect([await loyalty(bea), await noticeKinds(bea)]).toEqual([100, ["awayDayComing", "awayDayReport"]]);

  await bea.do("ground.build", { groundId, kind: "cafe", x: 0, y: 0 });
  await bea.do("satellite.haul", { fromId: groundId, toId: bea.clubId, cargo: { gold: 300 } });
  await bea.do("holiday.declare", { days: 3 });
  await bea.do("account.delete", { email: bea.email, current: PASSWORD });
  await passUntil(world, world.now + 4 * DAY);
  expect(await world.db.site.count({ where: { kind: "satellite" } })).toBe(0);
  expect(await world.db.job.count({ where: { attempts: { gt: 0 } } })).toBe(0);
});
