import { expect, test } from "vitest";
import { clubSubject } from "@/lib/clubs";
import { clubFrozen, clubThawed } from "@/lib/fair-play";
import { emit, transact } from "@/lib/platform";
import { DAY, HOUR, SECOND } from "@/lib/platform/rules/time";
import { enlist, foundAlliance, noticeKinds } from "@/test/alliance";
import { refused } from "@/test/refused";
import { bigClub, giveSatellite, groundsOf } from "@/test/satellites";
import { atHome, giveSupporters, marchOn, passUntil } from "@/test/supporters";
import { useWorld, type Person } from "@/test/world";

const world = useWorld({ withoutCareers: true });
const attack = (club: Person, toSiteId: string) =>
  club.do("march.send", { toSiteId, mission: "attack", troops: { regulars: 10 } });
const holdings = async (club: Person) => (await groundsOf(club)).map(({ stock, takings }) => ({ stock, takings }));

test("a holiday freezes every ground and attacks both ways, brings supporters home, and comes once in 30 days", async () => {
  const [ana, ally, rival] = [await bigClub(world), await bigClub(world), await bigClub(world)];
  const groundId = await giveSatellite(world, ana);
  await foundAlliance(ana);
  await enlist(ana, ally);
  await marchOn(world, ana, ally.clubId, { regulars: 10 }, "reinforce");
  await marchOn(world, ally, ana.clubId, { stewards: 5 }, "reinforce");
  await giveSupporters(world, rival, { regulars: 10 });
  await giveSupporters(world, ana, { regulars: 110 }, groundId);
  for (const days of [2, 22, 3.5])
    await expect(ana.do("holiday.declare", { days })).rejects.toMatchObject({ status: 400 });

  const { startsAt, endsAt } = await ana.do("holiday.declare", { days: 5 });
  expect([startsAt - world.now, endsAt - startsAt]).toEqual([12 * HOUR, 5 * DAY]);
  await refused(ana.do("holiday.declare", { days: 5 }), "holiday.alreadyDeclared");
  await passUntil(world, startsAt - SECOND);
  await refused(attack(rival, ana.clubId), "holiday.wouldArriveLate");
  await passUntil(world, startsAt);
  await ana.do("ground.collect", { kind: "shop" });
  const asLeft = await holdings(ana);

  await passUntil(world, startsAt + 2 * DAY);
  expect([await atHome(world, ana), await atHome(world, ally)]).toEqual([{ regulars: 10 }, { stewards: 5 }]);
  for (const target of [ana.clubId, groundId]) await refused(attack(rival, target), "truce.holiday");
  await refused(attack(ana, rival.clubId), "truce.ownHoliday");
  await refused(ana.do("holiday.return"), "holiday.tooShort");
  await refused(ana.do("holiday.callOff"), "holiday.nothingToCallOff");
  await passUntil(world, endsAt);
  expect(await holdings(ana)).toEqual(asLeft);

  world.pass(HOUR);
  const [home, satellite] = await groundsOf(ana);
  const food = ({ stock, takings }) => stock[satellite.good] + takings[satellite.good];
  expect([home.takings.gold, food(asLeft[1]) - food(satellite)]).toEqual([60, 10]);
  expect((await noticeKinds(ana)).filter((kind) => kind.startsWith("holiday"))).toEqual([
    "holidayBegan",
    "holidayEnded",
  ]);
  world.pass(startsAt + 30 * DAY - 12 * HOUR - SECOND - world.now);
  await refused(ana.do("holiday.declare", { days: 3 }), "holiday.tooSoon");
  world.pass(SECOND);
  expect((await ana.do("holiday.declare", { days: 3 })).startsAt).toBe(startsAt + 30 * DAY);
});

test("an attack already on the road lands before a holiday begins", async () => {
  const [ana, rival] = [await bigClub(world), await bigClub(world)];
  const groundId = await giveSatellite(world, ana, 90);
  await giveSupporters(world, rival, { regulars: 10 });
  const { arrivesAt } = await attack(rival, groundId);
  expect(arrivesAt - world.now).toBeGreaterThan(13 * HOUR);
  expect(await ana.ask("holiday.mine")).toMatchObject({ isHeldByAttack: true });
  const { startsAt } = await ana.do("holiday.declare", { days: 3 });
  expect(startsAt).toBe(arrivesAt + SECOND);
  await passUntil(world, startsAt + HOUR);
  expect((await noticeKinds(ana)).slice(-2)).toEqual(["awayDayReport", "holidayBegan"]);
});

test("calling off and coming back early leave no freeze behind, and a ban outlasts a holiday", async () => {
  const ana = await bigClub(world);
  const frozenBy = async () => (await ana.ask("ground.mine")).modifiers.frozenBy;
  const tell = (event) =>
    transact(world.runtime, [clubSubject(ana.clubId)], (context) => emit(context, event, { clubId: ana.clubId }));
  await ana.do("holiday.declare", { days: 4 });
  await ana.do("holiday.callOff");
  await passUntil(world, world.now + DAY);
  expect(await frozenBy()).toEqual([]);
  await refused(ana.do("holiday.declare", { days: 21 }), "holiday.tooSoon");

  await passUntil(world, world.now + 2 * DAY);
  const { startsAt } = await ana.do("holiday.declare", { days: 21 });
  await passUntil(world, startsAt + 3 * DAY);
  await ana.do("ground.collect", { kind: "shop" });
  await tell(clubFrozen);
  expect(await frozenBy()).toEqual(["holiday", "ban"]);
  await ana.do("holiday.return");
  world.pass(DAY);
  await tell(clubThawed);
  world.pass(HOUR);
  expect((await ana.do("ground.collect", { kind: "shop" })).collected.gold).toBe(60);
  expect(await frozenBy()).toEqual([]);
});
