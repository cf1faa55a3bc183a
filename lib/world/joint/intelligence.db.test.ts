import { expect, test } from "vitest";
import { game } from "@/lib/game";
import { transact, transfer } from "@/lib/platform";
import { HOUR, MINUTE } from "@/lib/platform/rules/time";
import { agree, bareAlliance, noticeKinds } from "@/test/alliance";
import { neighbourhood } from "@/test/neighbourhood";
import { openSidecar } from "@/test/sockets";
import { giveSupporters, marchOn, passUntil, some } from "@/test/supporters";
import { useWorld, type Person } from "@/test/world";
import { inTime } from "../rules/joint/muster";
import { storySchema } from "../rules/marches/report";

const world = useWorld({ withoutCareers: true });

test("members are told once who is attacked and where, and help that the button offers arrives in time", async () => {
  const { jarl, near, far, target: raider } = await neighbourhood(world);
  const [allies, partners] = [await bareAlliance(world), await bareAlliance(world)];
  const us = { ...jarl, allianceId: (await jarl.ask("account.me")).alliance.id, members: [] };
  await agree(us, allies, "ally");
  await agree(us, partners, "pact");
  await giveSupporters(world, raider, { drummers: 47 });
  await giveSupporters(world, jarl, { stewards: 30, minibusMob: 12 });
  const attack = (drummers: number) =>
    raider.do("march.send", { toSiteId: near.clubId, mission: "attack", troops: { drummers } });
  // Setting out and turning back is free, so it must not be a way to fill anyone's inbox.
  for (let feint = 0; feint < 2; feint++) {
    await raider.do("march.recall", { marchId: (await attack(37)).marchId });
  }
  const { arrivesAt } = await attack(37);
  world.pass(MINUTE);
  const { marchId } = await attack(10);

  const alarms = async (club: Person) =>
    (await club.ask("inbox.list")).notices.filter(({ kind }) => kind === "memberAttacked");
  for (const member of [jarl, far]) {
    expect(await alarms(member)).toMatchObject([
      { params: { club: "Near", attacker: "Target", x: 103, y: 104 }, href: `/alliance/lookout?help=${near.clubId}` },
    ]);
  }
  expect([await alarms(near), await alarms(allies)]).toEqual([[], []]);
  expect((await noticeKinds(near)).filter((kind) => kind === "awayDayComing")).toHaveLength(1);
  const seen = await far.ask("alliance.attacks");
  expect(seen.places).toMatchObject([
    { club: { name: "Near" }, waves: [{ arrivesAt, from: [{ name: "Target" }] }, { arrivesAt: arrivesAt + MINUTE }] },
  ]);
  expect(JSON.stringify(seen)).not.toMatch(/drummers|troops|pace|:37\b/);
  expect([await allies.ask("alliance.attacks"), await partners.ask("alliance.attacks")]).toEqual([
    seen,
    { places: [] },
  ]);
  await raider.do("march.recall", { marchId });
  expect(await far.ask("alliance.alerts")).toEqual({ plans: 0, attacks: 1, nextArrivalAt: arrivesAt });

  const [{ troops, journeys }] = (await jarl.ask("supporters.muster", { siteId: near.clubId })).grounds;
  const help = inTime(troops, journeys, arrivesAt - world.now);
  expect(some(help)).toEqual({ minibusMob: 12 });
  const sent = await jarl.do("march.send", { toSiteId: near.clubId, mission: "reinforce", troops: help });
  expect([sent.arrivesAt, (await jarl.ask("alliance.attacks")).places[0].ownHelp]).toEqual([
    world.now + journeys.minibusMob,
    12,
  ]);
  await passUntil(world, arrivesAt);
  const { defenders } = storySchema.parse((await world.db.awayReport.findFirstOrThrow()).story);
  expect(defenders).toMatchObject([{ club: { name: "Jarl" }, troops: { minibusMob: 12 } }]);
  expect(await far.ask("alliance.attacks")).toEqual({ places: [] });
});

test("members see grounds and totals, and what stands at a ground only while they have reinforcements there", async () => {
  const { jarl, near, far, target: stranger } = await neighbourhood(world);
  await giveSupporters(world, near, { oldGuard: 7, regulars: 9 });
  await marchOn(world, near, far.clubId, { regulars: 3 }, "reinforce");
  const { members } = await jarl.ask("alliance.forces");
  const entry = members.find(({ club }) => club.name === "Near");
  expect([entry.grounds, some(entry.troops)]).toEqual([
    [{ id: near.clubId, kind: "home", name: "Near", x: 103, y: 104 }],
    { oldGuard: 7, regulars: 12 },
  ]);
  expect(await jarl.ask("supporters.posts")).toEqual({ posts: [] });
  await expect(stranger.ask("alliance.forces")).rejects.toMatchObject({ status: 403 });

  await marchOn(world, jarl, near.clubId, { stewards: 1 }, "reinforce");
  const [{ crowd }] = (await jarl.ask("supporters.posts")).posts;
  expect(crowd.map(({ club, troops }) => [club.name, some(troops)])).toEqual([
    ["Jarl", { stewards: 1 }],
    ["Near", { oldGuard: 7, regulars: 9 }],
  ]);
  await jarl.do("alliance.expel", { clubId: near.clubId });
  await world.runJobs();
  expect(await jarl.ask("supporters.posts")).toEqual({ posts: [] });
});

test("no view of an ally's, and nothing on its socket, changes with a member's stock, levels, recruits or Ghost Board", async () => {
  const { jarl, near, target } = await neighbourhood(world);
  const { clubId } = near;
  await world.db.building.create({ data: { groundId: clubId, kind: "technicalOffice", x: 0, y: 0, level: 1 } });
  await world.db.building.create({ data: { groundId: clubId, kind: "fanzone", x: 5, y: 0, level: 2 } });
  await marchOn(world, jarl, clubId, { stewards: 1 }, "reinforce");
  await jarl.do("plan.draw", {
    siteId: target.clubId,
    arrivesAt: world.now + HOUR,
    participantIds: [clubId],
    teamClubId: clubId,
  });

  const about = {
    clubId,
    siteId: clubId,
    groundId: clubId,
    toSiteId: clubId,
    mission: "reinforce",
    x: 103,
    y: 104,
    search: "Near",
  };
  async function everyView() {
    const views = {};
    for (const { name } of game.queries) {
      for (const [index, input] of [{}, about].entries()) {
        views[`${name} ${index}`] = await jarl.ask(name as never, input as never).catch(({ code }) => code);
      }
    }
    return views;
  }
  const { log, heard } = await (await openSidecar(world.runtime))(jarl);
  await expect.poll(() => jarl.ask("alliance.online")).toMatchObject({ clubIds: [jarl.clubId] });
  const before = await everyView();
  expect(before["supporters.posts 0"].posts).toHaveLength(1);
  expect(before["ground.visit 1"]).toBeTypeOf("object");

  const gift = {
    from: "source:test",
    to: `store:${clubId}`,
    amounts: { gold: 321, corn: 123 },
    reason: "founding",
  } as const;
  await transact(world.runtime, [], (context) => transfer(context, gift));
  // Population is public, so one level goes up as another goes down.
  await world.db.building.updateMany({ where: { groundId: clubId, kind: "technicalOffice" }, data: { level: 2 } });
  await world.db.building.updateMany({ where: { groundId: clubId, kind: "fanzone" }, data: { level: 1 } });
  await near.do("supporters.recruit", { kind: "regulars", count: 3 });
  await near.do("match.saveGhostBoard", {
    rules: [{ conditions: [{ type: "minute", from: 80 }], action: { type: "instruction", set: { wasteTime: true } } }],
  });
  expect(await everyView()).toEqual(before);

  // News travels in order, so whatever those changes sent has come before this.
  await near.do("alliance.say", { text: "Nothing to see" });
  await expect.poll(() => heard("alliance.message")).toHaveLength(1);
  expect(
    log.filter(({ event, payload }) => event !== "alliance.message" && Object.keys(payload).join() !== "queries"),
  ).toEqual([]);
});
