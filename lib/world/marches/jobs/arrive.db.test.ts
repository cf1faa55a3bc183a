import { expect, test } from "vitest";
import { defineHandler, transact } from "@/lib/platform";
import { runReadyJobs } from "@/lib/platform/jobs/worker";
import { after, DAY, HOUR, SECOND } from "@/lib/platform/rules/time";
import { enlist, foundAlliance, noticeKinds, race } from "@/test/alliance";
import { bigClub, giveSatellite } from "@/test/satellites";
import { atHome, giveSupporters, lastStory, marchOn, passUntil } from "@/test/supporters";
import { PASSWORD, useWorld, type Person } from "@/test/world";
import type { Troops } from "../../rules/supporters/troops";
import { sendMarch } from "../depart";
import { standsContested } from "../events";
import { subjectsOf } from "../march";

let isDying = false;
/** Breaks the transaction after all that an arrival writes, as the death of its worker would. */
const die = defineHandler(standsContested, async ({ db }) => {
  if (isDying) await db.$executeRaw`SELECT 1 / 0`;
});
const world = useWorld({ withoutCareers: true, extra: { handlers: [die] }, settings: { LOG_LEVEL: "silent" } });

/** Sends supporters who take exactly `time`, as a plan does. */
async function sendTimed(
  person: Person,
  toSiteId: string,
  mission: "attack" | "reinforce",
  troops: Partial<Troops>,
  time: number,
  party = {},
) {
  const { clubId } = person;
  await giveSupporters(world, person, troops);
  return transact(world.runtime, subjectsOf([clubId, toSiteId]), (context) =>
    sendMarch(context, {
      clubId,
      fromSiteId: clubId,
      toSiteId,
      mission,
      troops,
      arrivesAt: after(context.worldNow, time),
      ...party,
    }),
  );
}

async function rivals() {
  const [club, rival] = [await bigClub(world), await bigClub(world)];
  return { club, rival, satellite: await giveSatellite(world, rival) };
}

test(
  "an arrival happens once, though one worker fails half-way and two more take it together",
  { tags: "race" },
  async () => {
    const { club, rival, satellite } = await rivals();
    await giveSupporters(world, rival, { stewards: 20 }, satellite);
    await sendTimed(club, satellite, "attack", { drummers: 40 }, HOUR);
    isDying = true;
    await passUntil(world, world.now + HOUR);
    isDying = false;
    expect([await world.db.awayReport.count(), await atHome(world, rival, satellite)]).toEqual([0, { stewards: 20 }]);

    world.pass(SECOND);
    await Promise.all([world.runtime, await world.start()].map((worker) => runReadyJobs(worker, 2)));
    expect([await world.db.awayReport.count(), await atHome(world, rival, satellite)]).toEqual([1, { stewards: 2 }]);
    expect(await world.db.looting.count()).toBe(1);
  },
);

test("a reinforcement due a second before an attack defends, though the server was down for both", async () => {
  const { club, rival, satellite } = await rivals();
  const [early, late] = [await bigClub(world), await bigClub(world)];
  await foundAlliance(rival);
  await enlist(rival, early);
  await enlist(rival, late);
  await sendTimed(late, satellite, "reinforce", { stewards: 7 }, HOUR + 2 * SECOND);
  await sendTimed(club, satellite, "attack", { drummers: 10 }, HOUR + SECOND);
  await sendTimed(early, satellite, "reinforce", { oldGuard: 30 }, HOUR);
  world.pass(2 * HOUR);
  await world.restart();
  await world.runJobs();
  const { working, defenders } = await lastStory(early);
  expect(working.winner).toBe("defenders");
  expect(defenders).toMatchObject([{ club: { id: early.clubId }, hoarse: { oldGuard: 2 } }]);
  await passUntil(world, world.now + 12 * HOUR);
  expect(await atHome(world, early)).toEqual({ oldGuard: 2 });
});

test(
  "a recall at the instant of arrival either turns them back or comes too late, never both",
  { tags: "race" },
  async () => {
    const { club, satellite } = await rivals();
    const worker = await world.start();
    for (const [early, outcome, reports] of [
      [1, "ok", 0],
      [0, "march.notOnTheWay", 1],
    ] as const) {
      const { id: marchId } = await sendTimed(club, satellite, "attack", { regulars: 10 }, 60 * SECOND);
      world.pass(60 * SECOND - early);
      const [recall] = await Promise.all([race([club.do("march.recall", { marchId })]), runReadyJobs(worker)]);
      await passUntil(world, world.now + DAY);
      expect([recall, await world.db.awayReport.count()]).toEqual([[outcome], reports]);
    }
    expect(await atHome(world, club)).toEqual({ regulars: 20 });
  },
);

test("supporters come home from a target that is conquered or deleted while they travel, and the queue goes on", async () => {
  const { club, rival, satellite } = await rivals();
  const [conqueror, friend] = [await bigClub(world), await bigClub(world)];
  await foundAlliance(rival);
  await enlist(rival, friend);
  await marchOn(world, friend, rival.clubId, { stewards: 5 }, "reinforce");
  await marchOn(world, rival, friend.clubId, { oldGuard: 5 }, "reinforce");
  await sendTimed(club, satellite, "attack", { regulars: 10 }, 5 * HOUR);
  await sendTimed(club, rival.clubId, "attack", { drummers: 10 }, 5 * HOUR);
  await sendTimed(conqueror, satellite, "attack", { regulars: 50, dealmaker: 5 }, HOUR);
  await passUntil(world, world.now + HOUR);
  expect((await conqueror.ask("supporters.mine")).grounds).toHaveLength(2);

  await rival.do("account.delete", { email: rival.email, current: PASSWORD });
  await passUntil(world, world.now + DAY);
  expect([await atHome(world, club), await atHome(world, friend)]).toEqual([
    { regulars: 10, drummers: 10 },
    { stewards: 5 },
  ]);
  expect((await noticeKinds(club)).filter((kind) => kind === "marchTurnedBack")).toHaveLength(2);
  expect((await friend.ask("supporters.mine")).kitchen.eaten).toBe(5);
  expect(await world.db.job.count({ where: { attempts: { gt: 0 } } })).toBe(0);
});

test("a party is one crowd even if its last march is recalled, and shares points and loot by what each brought", async () => {
  const { club, rival, satellite } = await rivals();
  const [mate, quitter] = [await bigClub(world), await bigClub(world)];
  await giveSupporters(world, rival, { stewards: 50 }, satellite);
  const join = (person: Person, regulars: number) =>
    sendTimed(person, satellite, "attack", { regulars }, 4 * HOUR, { partyId: "plan" });
  await join(club, 150);
  await join(mate, 50);
  await quitter.do("march.recall", { marchId: (await join(quitter, 500)).id });
  await passUntil(world, world.now + 4 * HOUR);
  const { working, attackers, haul } = await lastStory(mate);
  const [large, small] = [club, mate].map(({ clubId }) => attackers.find((party) => party.club.id === clubId));
  expect([await world.db.awayReport.count(), working.attack]).toEqual([1, 8000]);
  expect(large.points).toBeCloseTo(3 * small.points, -1);
  const good = Object.keys(haul.taken).reduce((most, other) => (haul.taken[other] > haul.taken[most] ? other : most));
  expect(large.loot[good] + small.loot[good]).toBe(haul.taken[good]);
  expect(large.loot[good] / small.loot[good]).toBeCloseTo(3, 0);
  const before = await mate.ask("ground.stock");
  await passUntil(world, (await mate.ask("march.list")).own[0].arrivesAt);
  expect((await mate.ask("ground.stock"))[good]).toBe(before[good] + small.loot[good]);
});
