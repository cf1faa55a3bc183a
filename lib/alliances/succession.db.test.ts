import { afterEach, expect, test, vi } from "vitest";
import { runReadyJobs } from "@/lib/platform/jobs/worker";
import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { agree, allianceOf, bareAlliance, noticeKinds, roleOf } from "@/test/alliance";
import { callApi } from "@/test/http";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });
afterEach(() => vi.unstubAllEnvs());

const visit = async (person) => callApi(world, null, "/api/me", undefined, { cookie: await person.cookie() });
const rolesOf = (people) => Promise.all(people.map(roleOf));

async function wait(milliseconds) {
  world.pass(milliseconds);
  await world.runJobs();
}

test("any request is a visit, written down at most once a minute", async () => {
  const jarl = await bareAlliance(world);
  const [start, seenAt] = [world.now, async () => (await jarl.ask("alliance.roster")).members[0].seenAt];
  world.pass(MINUTE - 1);
  await visit(jarl);
  expect(await seenAt()).toBe(start);
  world.pass(1);
  await visit(jarl);
  expect(await seenAt()).toBe(start + MINUTE);
});

test("14 real days after the Jarl's last visit, the longest-serving Thane who is not as long absent swaps with him", async () => {
  await world.restart({ WORLD_SPEED: "10" });
  const jarl = await bareAlliance(world, "hirdman", "thane", "thane", "thane");
  const [hirdman, , elder, younger] = jarl.members;
  world.pass(DAY);
  await visit(jarl);
  world.pass(DAY);
  for (const member of [hirdman, elder, younger]) await visit(member);
  await wait(13 * DAY - 1);
  expect(await roleOf(jarl)).toBe("jarl");
  await wait(1);
  expect(await rolesOf([jarl, ...jarl.members])).toEqual(["thane", "hirdman", "thane", "jarl", "thane"]);
  expect(await noticeKinds(jarl)).toContain("youWereSucceeded");
  expect(await noticeKinds(hirdman)).toEqual(["arenaOpened", "newJarl"]);

  await visit(hirdman);
  await wait(DAY);
  expect(await rolesOf([elder, hirdman])).toEqual(["hirdman", "jarl"]);
});

test("with no officer, the Karl with the largest population succeeds a Jarl who leaves", async () => {
  const [jarl, elder, larger] = await allianceOf(world, "karl", "karl");
  await world.db.building.updateMany({ where: { groundId: larger.clubId }, data: { level: 3 } });
  expect((await jarl.ask("alliance.roster")).heir.id).toBe(larger.clubId);
  await jarl.do("alliance.leave");
  expect(await rolesOf([elder, larger])).toEqual(["karl", "jarl"]);
});

test("after a handover it is the new Jarl's absence that counts, and a late worker doesn't save him", async () => {
  const old = await bareAlliance(world, "karl");
  const [heir] = old.members;
  world.pass(10 * DAY);
  await visit(old);
  await old.do("alliance.handOver", heir);
  world.pass(4 * DAY);
  await expect(heir.do("alliance.dissolve")).rejects.toMatchObject({ code: "alliance.rankTooLow" });
  expect(await world.db.job.count({ where: { name: "alliance.checkJarl" } })).toBe(1);
});

// The world's first day is 30 March 2030. Madrid and Lord Howe change their clocks on the 31st and on 7 April.
test.each([
  ["Europe/Madrid", 0],
  ["Australia/Lord_Howe", 7],
])(
  "across the clock change in %s, with two workers, a notice and a succession each come once and on time",
  async (zone, days) => {
    vi.stubEnv("TZ", zone);
    world.pass(days * DAY);
    expect(new Date(world.now).getTimezoneOffset()).not.toBe(new Date(world.now + DAY).getTimezoneOffset());
    const [us, them] = [await bareAlliance(world, "karl"), await bareAlliance(world)];
    const [karl] = us.members;
    await agree(us, them, "ally");
    await us.do("alliance.giveNotice", them);
    // Everyone is long gone, so the check comes round daily, until the Karl is back.
    await world.db.account.updateMany({ data: { seenAt: new Date(world.now - 20 * DAY) } });
    await us.do("alliance.handOver", karl);
    await world.runJobs();
    await visit(us);

    const workers = [world.runtime, await world.start()];
    const heardAfter = async (milliseconds) => {
      const before = (await noticeKinds(us)).length;
      world.pass(milliseconds);
      while ((await Promise.all(workers.map(runReadyJobs))).some(Boolean));
      return (await noticeKinds(us)).slice(before);
    };
    expect(await heardAfter(24 * HOUR - 1)).toEqual([]);
    expect(await heardAfter(1)).toEqual(["treatyEnded", "newJarl"]);
    expect(await heardAfter(2 * HOUR)).toEqual([]);
  },
);
