import { expect, test } from "vitest";
import { clubSubject } from "@/lib/clubs";
import { clubFrozen } from "@/lib/fair-play";
import { emit, transact } from "@/lib/platform";
import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { agree, enlist, foundAlliance, noticeKinds } from "@/test/alliance";
import { bigClub, giveSatellite } from "@/test/satellites";
import { atHome, giveSupporters, lastStory, marchOn, passUntil } from "@/test/supporters";
import { useWorld, type Person } from "@/test/world";

const world = useWorld({ withoutCareers: true });

async function jarl() {
  const person = await bigClub(world);
  return { ...person, allianceId: await foundAlliance(person), members: [] };
}

async function send(person: Person, toSiteId: string, mission: "attack" | "reinforce") {
  await giveSupporters(world, person, { regulars: 10 });
  return person.do("march.send", { toSiteId, mission, troops: { regulars: 10 } });
}

const guestsOf = async (host: Person) =>
  (await host.ask("supporters.mine")).guests.map(({ troops }) => troops.regulars);
const legsOf = async (person: Person) => (await person.ask("march.list")).own.map(({ leg }) => leg);

test("war adds a tenth to the attack and is kept going by it; peace and treaties turn marches back", async () => {
  const [ours, theirs] = [await jarl(), await jarl()];
  const satellite = await giveSatellite(world, theirs);
  await ours.do("alliance.declareWar", { allianceId: theirs.allianceId });
  const warEnd = async () => (await world.db.allianceTie.findFirstOrThrow()).endsAt;
  const [first, start] = [await warEnd(), world.now];
  await marchOn(world, ours, satellite, { regulars: 10 });
  expect((await lastStory(ours)).working.attack).toBeCloseTo(440);
  expect(await warEnd()).toBe(first + world.now - start);
  await passUntil(world, world.now + DAY);

  for (const kind of ["peace", "pact"] as const) {
    await send(ours, theirs.clubId, "attack");
    world.pass(5 * MINUTE);
    await agree(ours, theirs, kind);
    await world.runJobs();
    expect((await ours.ask("march.list")).own).toMatchObject([{ leg: "back", arrivesAt: world.now + 5 * MINUTE }]);
    expect(await theirs.ask("supporters.mine")).toMatchObject({ isAttacked: false });
    await passUntil(world, world.now + DAY);
  }
  expect(await world.db.awayReport.count()).toBe(1);
  await expect(send(ours, theirs.clubId, "attack")).rejects.toMatchObject({ code: "truce.pact" });
  await expect(send(ours, theirs.clubId, "reinforce")).rejects.toMatchObject({ code: "march.notAnAlly" });
});

test("an attack is checked again on arrival: its own club's joining stops it, and the target's does not", async () => {
  const [leader, loner, target] = [await jarl(), await bigClub(world), await bigClub(world)];
  const stopped = await send(loner, leader.clubId, "attack");
  const carriedOut = await send(leader, await giveSatellite(world, target), "attack");
  world.pass(1);
  await enlist(leader, loner);
  await enlist(leader, target);
  await passUntil(world, Math.max(stopped.arrivesAt, carriedOut.arrivesAt));
  expect(await noticeKinds(loner)).toContain("marchTurnedBack");
  expect((await leader.ask("march.reports")).reports).toMatchObject([{ side: "attackers", againstComputer: false }]);
});

test("guests can be refused, sent home by either side, and leave when the tie ends or a club is banned", async () => {
  const [host, ally, mate] = [await jarl(), await jarl(), await bigClub(world)];
  await agree(host, ally, "ally");
  await enlist(host, mate);
  const reinforce = async (guest: Person) => passUntil(world, (await send(guest, host.clubId, "reinforce")).arrivesAt);
  const visit = { siteId: host.clubId, homeId: ally.clubId };

  const { arrivesAt } = await send(ally, host.clubId, "reinforce");
  await host.do("supporters.setOrders", { refusesGuests: true });
  await expect(send(mate, host.clubId, "reinforce")).rejects.toMatchObject({ code: "march.noGuests" });
  await passUntil(world, arrivesAt);
  expect([await guestsOf(host), await legsOf(ally)]).toEqual([[], ["back"]]);
  await host.do("supporters.setOrders", { refusesGuests: false });

  for (const side of [host, ally]) {
    await reinforce(ally);
    await expect(mate.do("supporters.sendHome", visit)).rejects.toMatchObject({ status: 404 });
    await side.do("supporters.sendHome", visit);
    expect(await guestsOf(host)).toEqual([]);
  }

  await reinforce(ally);
  await reinforce(mate);
  await reinforce(mate);
  await ally.do("alliance.giveNotice", { allianceId: host.allianceId });
  await passUntil(world, world.now + 24 * HOUR - 1);
  expect((await guestsOf(host)).sort()).toEqual([10, 20]);
  await passUntil(world, world.now + 1);
  expect(await guestsOf(host)).toEqual([20]);
  await mate.do("alliance.leave");
  await passUntil(world, world.now + DAY);
  expect([await atHome(world, ally), await atHome(world, mate)]).toEqual([{ regulars: 40 }, { regulars: 30 }]);
  expect((await host.ask("supporters.mine")).kitchen.eaten).toBe(0);

  await agree(host, ally, "ally");
  await reinforce(ally);
  await agree(host, ally, "pact");
  await world.runJobs();
  expect(await guestsOf(host), "a pact that replaces the treaty ends the visit").toEqual([]);

  await agree(host, ally, "ally");
  await reinforce(ally);
  await send(ally, host.clubId, "reinforce");
  await transact(world.runtime, [clubSubject(ally.clubId)], (context) =>
    emit(context, clubFrozen, { clubId: ally.clubId }),
  );
  await world.runJobs();
  expect(await guestsOf(host)).toEqual([]);
  expect(await legsOf(ally)).not.toContain("out");
});
