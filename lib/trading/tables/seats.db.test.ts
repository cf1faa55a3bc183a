import { expect, test } from "vitest";
import { HOUR, SECOND } from "@/lib/platform/rules/time";
import { openSidecar } from "@/test/sockets";
import { refusal, seatThree, terms } from "@/test/tables";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });

test("joining again changes nothing, and a fourth club is turned away", async () => {
  const { tableId, state, turkey } = await seatThree(world);
  const before = await state();
  await turkey.do("table.join", { tableId });
  await expect((await world.club()).do("table.join", { tableId })).rejects.toMatchObject(refusal("full"));
  expect(await state()).toEqual(before);
});

test("of five clubs that reach for the last two seats, two get them", { tags: "race" }, async () => {
  const host = await world.club();
  const { tableId } = await host.do("table.open", { private: true });
  const guests = await Promise.all(Array.from({ length: 5 }, () => world.club()));
  const tries = await Promise.allSettled(guests.map((guest) => guest.do("table.join", { tableId })));
  expect(tries.filter(({ status }) => status === "fulfilled")).toHaveLength(2);
  expect(await world.db.tableSeat.count()).toBe(3);
});

test("a club has one seat at a time, and the database itself refuses a second", { tags: "race" }, async () => {
  const [club, other] = [await world.club(), await world.club()];
  const { tableId } = await other.do("table.open", { private: true });
  const tries = await Promise.allSettled([
    club.do("table.open", { private: true }),
    club.do("table.open", { private: true }),
    club.do("table.quickMatch"),
  ]);
  expect(tries.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  await expect(club.do("table.join", { tableId })).rejects.toMatchObject(refusal("alreadySeated"));
  const data = { tableId, clubId: club.clubId, isHeld: true, takenAt: new Date() };
  await expect(world.db.tableSeat.create({ data })).rejects.toMatchObject({ code: "P2002" });
});

test("a link shows who is there, but after the deal a stranger sees no tokens and makes no move", async () => {
  const { tableId, turkey } = await seatThree(world);
  const stranger = await world.club();
  await expect(stranger.ask("table.state", { tableId })).rejects.toMatchObject(refusal("notYours", 403));
  const invitation = await stranger.ask("table.invitation", { tableId });
  expect(invitation).toMatchObject({ gamePhase: "trading", hasPlace: false });
  expect(JSON.stringify(invitation)).not.toContain("tokens");
  await expect(stranger.do("table.makeOffer", terms(turkey, { corn: 1 }))).rejects.toMatchObject(
    refusal("notSeated", 403),
  );
  await expect(stranger.do("table.join", { tableId: "nowhere" })).rejects.toMatchObject(refusal("unknown", 404));
});

test("the deal differs from table to table, in one world and on a stopped clock", async () => {
  const host = await world.club();
  for (let tables = 0; tables < 15; tables++) {
    await host.do("table.open", { private: true });
    await host.do("table.leave");
  }
  const openings = await world.db.tableMove.findMany({ where: { version: 1 } });
  expect(new Set(openings.map(({ move }) => JSON.stringify(move))).size).toBeGreaterThan(1);
});

test("people who ask for a quick match at once meet, and never at a private table", { tags: "race" }, async () => {
  const host = await world.club();
  await host.do("table.open", { private: true });
  const people = await Promise.all(Array.from({ length: 4 }, () => world.club()));
  const ids = (await Promise.all(people.map((person) => person.do("table.quickMatch")))).map(({ tableId }) => tableId);
  expect([...new Set(ids)].map((id) => ids.filter((other) => other === id).length).sort()).toEqual([1, 3]);
  expect(ids).not.toContain((await host.ask("table.mine")).tableId);
});

test("with no computer clubs, asking for one says why, and a quick match goes on waiting for people", async () => {
  const [first, second] = [await world.club(), await world.club()];
  const { tableId } = await first.do("table.quickMatch");
  await expect(first.do("table.addComputer")).rejects.toMatchObject(refusal("noComputers"));
  world.pass(30 * SECOND);
  await world.runJobs();
  expect(await first.ask("table.state", { tableId })).toMatchObject({ gamePhase: "waiting", deadline: null });
  expect(await second.do("table.quickMatch")).toEqual({ tableId });
});

test("a table stays open while someone is at it, and closes two minutes after", async () => {
  const host = await world.club();
  const { tableId } = await host.do("table.open", { private: true });
  for (let stays = 0; stays < 4; stays++) {
    world.pass(100 * SECOND);
    await host.do("table.stay");
  }
  world.pass(119 * SECOND);
  await world.runJobs();
  expect(await host.ask("table.mine")).toMatchObject({ tableId });
  world.pass(SECOND);
  await world.runJobs();
  expect(await host.ask("table.state", { tableId })).toMatchObject({ gamePhase: "results", isAbandoned: true });
  expect(await host.ask("table.mine")).toMatchObject({ tableId: null, recent: [] });
  expect(await world.db.job.count({ where: { name: { startsWith: "table." } } })).toBe(0);
});

test("someone who leaves in the middle is free, and can come back to the same tokens", async () => {
  const { tableId, turkey, coffee } = await seatThree(world);
  const { offerId } = await coffee.do("table.makeOffer", terms(turkey, { coffee: 2 }));
  await turkey.do("table.respondToOffer", { offerId, response: "accept" });
  const before = await turkey.seat();
  await turkey.do("table.leave");
  expect(await turkey.ask("table.mine")).toMatchObject({ tableId: null });
  await turkey.do("table.join", { tableId });
  expect(await turkey.seat()).toEqual(before);
});

test("a table whose time ran out frees its seats even before the worker comes, and all three can play again", async () => {
  const { tableId, turkey, coffee, corn } = await seatThree(world);
  world.pass(HOUR);
  const next = await Promise.all([turkey, coffee, corn].map((person) => person.do("table.playAgain", { tableId })));
  const mine = await turkey.ask("table.mine");
  expect(next).toEqual(Array(3).fill({ tableId: mine.tableId }));
  expect(mine.tableId).not.toBe(tableId);
  expect(mine.recent.map(({ table }) => table.tableId)).toEqual([tableId]);
});

async function wait(seconds: number) {
  for (let passed = 0; passed < seconds; passed++) {
    world.pass(SECOND);
    await world.runJobs();
  }
}

const online = (count: number) => expect.poll(() => world.db.presence.count(), { timeout: 20_000 }).toBe(count);

async function drop({ socket }) {
  await online(1);
  socket.close();
  await online(0);
}

test("a reload costs nothing, but after 15 seconds with no socket a stand-in plays until the person is back", async () => {
  const { tableId, state, turkey, coffee } = await seatThree(world);
  const connect = await openSidecar(world.runtime);
  await drop(await connect(turkey));
  await wait(10);
  await drop(await connect(turkey));
  await wait(14);
  expect(await state()).toMatchObject({ version: 3 });

  await wait(1);
  expect(await turkey.seat()).toMatchObject({ isCovered: true, isComputer: false });
  await coffee.do("table.makeOffer", terms(turkey, { coffee: 2 }, { turkey: 2 }));
  await wait(6);
  expect(await turkey.seat()).toMatchObject({ tokens: { turkey: 3, coffee: 2 } });
  const { moves } = await coffee.ask("table.log", { tableId });
  expect(moves.find(({ happened }) => happened[0]?.kind === "accepted")).toMatchObject({ isStandIn: true });

  await connect(turkey);
  await online(1);
  await world.runJobs();
  const { version } = await state();
  await wait(5);
  expect(await state()).toMatchObject({ version });
  expect(await turkey.seat()).toMatchObject({ isCovered: false, tokens: { turkey: 3, coffee: 2 } });
});

test("nobody loses their seat to a stand-in because the server was off", async () => {
  const { state, turkey } = await seatThree(world);
  await drop(await (await openSidecar(world.runtime))(turkey));
  world.pass(25 * SECOND);
  await wait(15);
  expect(await state()).toMatchObject({ version: 3 });
  await wait(1);
  expect(await turkey.seat()).toMatchObject({ isCovered: true });
});

test("an open socket keeps a table open, until its person goes to another page", async () => {
  const host = await world.club();
  const { socket } = await (await openSidecar(world.runtime))(host);
  await online(1);
  const { tableId } = await host.do("table.quickMatch");
  world.pass(300 * SECOND);
  await world.runJobs();
  const guest = await world.club();
  expect(await guest.do("table.quickMatch")).toEqual({ tableId });
  await socket.emitWithAck("stepAway", {});
  world.pass(119 * SECOND);
  await world.runJobs();
  expect(await host.ask("table.mine")).toMatchObject({ tableId });
  await wait(1);
  expect(await host.ask("table.mine")).toMatchObject({ tableId: null });
});
