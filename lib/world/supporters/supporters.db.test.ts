import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";
import { enlist, foundAlliance, noticeKinds, race } from "@/test/alliance";
import { setLevels, setStock } from "@/test/ground";
import { atHome, giveSupporters, marchOn, passUntil, some } from "@/test/supporters";
import { useWorld, type Person } from "@/test/world";

const world = useWorld({ withoutCareers: true });

const kitchenOf = async (person: Person) => (await person.ask("supporters.mine")).kitchen;
const wait = (time: number) => passUntil(world, world.now + time);

test("recruits join one order after another, start eating, and a cancelled order refunds exactly the rest", async () => {
  const club = await world.club();
  await expect(club.do("supporters.recruit", { kind: "regulars", count: 1 })).rejects.toMatchObject({
    code: "supporters.noFanzone",
  });
  await setLevels(world, club, { fanzone: 1 });
  await setStock(world, club, { gold: 1000, turkey: 500, coffee: 500, corn: 500 });
  await club.do("supporters.recruit", { kind: "regulars", count: 5 });
  await club.do("supporters.recruit", { kind: "drummers", count: 2 });
  expect(await club.ask("ground.stock")).toEqual({ gold: 120, turkey: 60, coffee: 60, corn: 60 });
  const { orders } = await club.ask("supporters.mine");
  expect(orders.map(({ endsAt }) => (endsAt - world.now) / SECOND)).toEqual([1200, 2200]);

  await wait(480 * SECOND - 1);
  expect(await atHome(world, club)).toEqual({ regulars: 1 });
  await wait(1);
  await setLevels(world, club, { fanzone: 9 });
  await club.do("supporters.cancelOrder", { orderId: orders[0].id });
  expect(await club.ask("ground.stock")).toEqual({ gold: 408, turkey: 204, coffee: 204, corn: 204 });
  await wait(1000 * SECOND);
  expect(await atHome(world, club)).toEqual({ regulars: 2, drummers: 2 });
  expect((await kitchenOf(club)).eaten).toBe(6);
  expect(await noticeKinds(club)).toContain("recruitsReady");
});

test("of orders sent at once, only those that can be paid for are taken", { tags: "race" }, async () => {
  const [club, stranger] = [await world.club(), await world.club()];
  await setLevels(world, club, { fanzone: 1 });
  await setStock(world, club, { gold: 96 });
  const order = { groundId: club.clubId, kind: "regulars", count: 1 } as const;
  await expect(stranger.do("supporters.recruit", order)).rejects.toMatchObject({ status: 403 });
  const outcomes = await race(Array.from({ length: 8 }, () => club.do("supporters.recruit", order)));
  expect(outcomes).toEqual([...Array(7).fill("ground.short"), "ok"]);
  expect((await club.ask("ground.stock")).gold).toBe(0);
});

test("supporters who eat more than is grown for a week leave, after a warning, and stock is never negative", async () => {
  const club = await world.club();
  await giveSupporters(world, club, { regulars: 110, drummers: 20, dealmaker: 1 });
  await world.runJobs();
  // 154 eaten against 100 grown, from a store of 500.
  const { emptyAt, good } = await kitchenOf(club);
  expect(emptyAt - world.now).toBe(Math.ceil((500 / 54) * HOUR));
  await passUntil(world, emptyAt - 6 * HOUR - 1);
  expect(await noticeKinds(club)).not.toContain("foodRunningOut");
  await passUntil(world, emptyAt - 1);
  expect(await noticeKinds(club)).toContain("foodRunningOut");
  expect((await kitchenOf(club)).eaten).toBe(154);

  await wait(1);
  expect((await kitchenOf(club)).eaten).toBe(140);
  await wait(7 * DAY);
  expect(await kitchenOf(club)).toMatchObject({ eaten: 100, emptyAt: null });
  expect((await club.ask("ground.stock"))[good]).toBe(0);
  expect((await atHome(world, club)).dealmaker).toBe(1);
  expect((await noticeKinds(club)).filter((kind) => kind === "supportersDrifting")).toHaveLength(1);
  expect(await world.db.job.count({ where: { name: { startsWith: "supporters." } } })).toBe(0);
});

test("the host feeds its guests until it is down to its safe stock, and a long march is no way out of upkeep", async () => {
  const [host, guest] = [await world.club(), await world.club()];
  await foundAlliance(host);
  await enlist(host, guest);
  const { good } = await kitchenOf(host);
  await setStock(world, host, { [good]: 1500 });
  await setLevels(world, guest, { allotment: 4 });
  await marchOn(world, guest, host.clubId, { stewards: 200 }, "reinforce");
  expect([(await kitchenOf(host)).eaten, (await kitchenOf(guest)).eaten]).toEqual([200, 0]);

  // Spending brings the day forward.
  await setLevels(world, host, { fanzone: 1 });
  const before = (await kitchenOf(host)).guestsLeaveAt;
  await host.do("supporters.recruit", { kind: "regulars", count: 5 });
  await wait(30 * MINUTE);
  const { guestsLeaveAt } = await kitchenOf(host);
  expect(guestsLeaveAt).toBeLessThan(before - 2 * HOUR);
  await passUntil(world, guestsLeaveAt);
  expect(await kitchenOf(host)).toMatchObject({ held: 500, eaten: 5 });
  expect((await kitchenOf(guest)).eaten).toBe(200);
  expect(await noticeKinds(guest)).toContain("guestsSentHome");

  await giveSupporters(world, guest, { regulars: 100_000 });
  await guest.do("march.send", { toSiteId: host.clubId, mission: "reinforce", troops: { regulars: 100_000 } });
  await wait(10 * MINUTE);
  expect(some((await guest.ask("supporters.mine")).travelling).regulars).toBeLessThan(80_000);
});
