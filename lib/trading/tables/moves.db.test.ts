import { expect, test } from "vitest";
import { HOUR, SECOND } from "@/lib/platform/rules/time";
import { openSidecar } from "@/test/sockets";
import { playAll, tokens } from "@/test/table-rules";
import { refusal, seatThree, terms } from "@/test/tables";
import { useWorld } from "@/test/world";
import type { TableChanged } from "./news";
import { newTable } from "../rules/tables/seating";
import { moveSchema, type Table } from "../rules/tables/state";
import { readTable } from "./store";

const world = useWorld({ withoutCareers: true });

async function replay(tableId: string) {
  let table: Table | undefined;
  for (const row of await world.db.tableMove.findMany({ where: { tableId }, orderBy: { version: "asc" } })) {
    const move = moveSchema.parse(row.move);
    table = move.type === "open" ? newTable(tableId, move, +row.at) : table && playAll(table, [move], +row.at);
  }
  return table;
}

test("someone who promised 4 corn and has 1 left hands over 1, and all three hear it, but nobody else", async () => {
  const { tableId, state, turkey, coffee, corn } = await seatThree(world);
  const connect = await openSidecar(world.runtime);
  const stranger = await world.club();
  const [atTurkey, atCoffee, atCorn] = [await connect(turkey), await connect(coffee), await connect(corn)];
  const [secondTab, outside] = [await connect(corn), await connect(stranger)];

  const first = await atCorn.socket.emitWithAck("makeOffer", terms(turkey, { corn: 4 }, { turkey: 2 }));
  const second = await atCorn.socket.emitWithAck("makeOffer", terms(coffee, { corn: 4 }, { coffee: 2 }));
  await atCoffee.socket.emitWithAck("respondToOffer", { offerId: second.offerId, response: "snatch" });
  await atTurkey.socket.emitWithAck("respondToOffer", { offerId: first.offerId, response: "accept" });

  for (const { heard } of [atTurkey, atCoffee, atCorn, secondTab]) {
    await expect.poll(() => heard("table.changed")).toHaveLength(4);
    expect(heard("table.changed")[3]).toMatchObject({
      ...(await state()),
      tableId,
      closedOffer: { id: first.offerId, status: "accepted", delivered: { corn: 1 }, returned: { turkey: 2 } },
    });
  }
  expect(await turkey.seat()).toMatchObject({ tokens: tokens({ turkey: 3, corn: 1 }), points: 5 });
  // News keeps its order, so by the time the stranger hears of its own table it would have heard of this one.
  const own = await stranger.do("table.open", { private: true });
  await expect.poll(() => outside.heard("table.changed")).toMatchObject([own]);
});

test("an amount that isn't a whole number from 0 to 20 is refused by its field's name, and nothing moves", async () => {
  const { state, turkey, coffee } = await seatThree(world);
  const { socket } = await (await openSidecar(world.runtime))(turkey);
  const before = await state();
  for (const side of ["offering", "requesting"]) {
    for (const amount of [-5, 0.5, Infinity, "5", 2 ** 53, null, 21]) {
      const move = { ...terms(coffee, { turkey: 1 }), [side]: { turkey: 1, coffee: 0, corn: amount } };
      const reply = await socket.emitWithAck("makeOffer", move);
      expect(reply).toMatchObject({ ok: false, error: { message: expect.stringContaining(`${side}.corn`) } });
    }
  }
  expect(await socket.emitWithAck("makeOffer", terms(turkey, { turkey: 1 }))).toEqual({
    ok: false,
    error: { code: "table.selfOffer", message: "You can't make an offer to yourself." },
  });
  expect(await state()).toEqual(before);
});

test(
  "when an offer is accepted and cancelled at once, through two servers, exactly one happens",
  { tags: "race" },
  async () => {
    const { turkey, coffee } = await seatThree(world);
    const offerer = await (await openSidecar(world.runtime))(turkey);
    const target = await (await openSidecar(await world.start()))(coffee);
    let accepted = 0;
    for (let round = 0; round < 5; round++) {
      const { offerId } = await offerer.socket.emitWithAck("makeOffer", terms(coffee, { turkey: 1 }, { coffee: 1 }));
      const replies = await Promise.all([
        target.socket.emitWithAck("respondToOffer", { offerId, response: "accept" }),
        offerer.socket.emitWithAck("cancelOffer", { offerId }),
      ]);
      expect(replies.map((reply) => reply.error?.code ?? "ok").sort()).toEqual(["ok", "table.offerClosed"]);
      if (replies[0].ok) accepted++;
    }
    expect(await turkey.seat()).toMatchObject({ tokens: tokens({ turkey: 5 - accepted, coffee: accepted }) });
  },
);

test(
  "twelve sockets on three servers move at once: none fails, news is in order, and the moves replay",
  { tags: "race" },
  async () => {
    const { tableId, turkey, coffee, corn } = await seatThree(world);
    const people = [turkey, coffee, corn];
    const tabs = [];
    for (const person of people) {
      const connect = await openSidecar(await world.start());
      for (const target of people.filter((other) => other !== person)) {
        tabs.push({ target, ...(await connect(person)) }, { target, ...(await connect(person)) });
      }
    }
    await Promise.all(
      tabs.map(async ({ socket, target }) => {
        for (let moves = 0; moves < 5; moves++) {
          const made = await socket.emitWithAck("makeOffer", terms(target, { corn: 1 }));
          expect(made).toMatchObject({ ok: true });
          expect(await socket.emitWithAck("cancelOffer", { offerId: made.offerId })).toMatchObject({ ok: true });
        }
      }),
    );
    for (const { heard } of tabs) {
      const versions = () => heard("table.changed").map(({ version }: TableChanged) => version);
      await expect.poll(versions, { timeout: 20_000 }).toEqual(Array.from({ length: 120 }, (_, index) => index + 4));
    }
    expect(await replay(tableId)).toEqual(await readTable(world.db, tableId));
  },
);

test("a move with a requestId applies once: at the same moment, after a restart and after the table ends", async () => {
  const { state, turkey, coffee } = await seatThree(world);
  const offer = { ...terms(coffee, { turkey: 1 }), requestId: "one" };
  const [made, twin] = await Promise.all([turkey.do("table.makeOffer", offer), turkey.do("table.makeOffer", offer)]);
  expect(twin).toEqual(made);
  const answer = { offerId: made.offerId, response: "snatch", requestId: "one" } as const;
  const answered = await coffee.do("table.respondToOffer", answer);
  const before = await state();

  await world.restart();
  expect(await turkey.do("table.makeOffer", offer)).toEqual(made);
  expect(await coffee.do("table.respondToOffer", answer)).toEqual(answered);
  const other = { ...offer, offering: tokens({ turkey: 2 }) };
  await expect(turkey.do("table.makeOffer", other)).rejects.toMatchObject(refusal("requestReused"));
  expect(await state()).toEqual(before);

  world.pass(HOUR);
  await world.runJobs();
  expect(await turkey.do("table.makeOffer", offer)).toEqual(made);
});

test("a restart in the middle of a round keeps seats, tokens, offers and the deadline", async () => {
  const { state, turkey, coffee } = await seatThree(world);
  const { offerId } = await turkey.do("table.makeOffer", terms(coffee, { turkey: 2 }, { coffee: 2 }));
  const before = await state();
  world.pass(10 * SECOND);
  await world.restart();
  expect(await state()).toEqual(before);
  const { socket } = await (await openSidecar(world.runtime))(coffee);
  expect(await socket.emitWithAck("respondToOffer", { offerId, response: "accept" })).toMatchObject({ ok: true });
});

test("after an outage each half has ended when it was due, and a late answer finds its offer lapsed", async () => {
  const { tableId, state, turkey, coffee } = await seatThree(world);
  const start = world.now;
  const { offerId } = await turkey.do("table.makeOffer", terms(coffee, { turkey: 2 }));
  world.pass(60 * SECOND);
  await world.restart({ WORLD_SPEED: "100" });
  const late = coffee.do("table.respondToOffer", { offerId, response: "accept" });
  await expect(late).rejects.toMatchObject(refusal("offerClosed"));
  expect(await state()).toMatchObject({ half: 2, deadline: start + 90 * SECOND });

  world.pass(HOUR);
  await world.runJobs();
  expect(await state()).toMatchObject({ gamePhase: "results", isAbandoned: true, round: 2, half: 1 });
  expect(await turkey.seat()).toMatchObject({ bankedPoints: 15 });
  expect(await replay(tableId)).toEqual(await readTable(world.db, tableId));
});

test("a half that all three end early leaves the next its full 45 seconds, and a late Done doesn't count for it", async () => {
  const { state, turkey, coffee, corn } = await seatThree(world);
  world.pass(10 * SECOND);
  await Promise.all([turkey, coffee, corn].map((person) => person.do("table.done", { half: 1 })));
  await expect(corn.do("table.done", { half: 1 })).rejects.toMatchObject(refusal("timeUp"));
  world.pass(45 * SECOND - 1);
  await world.runJobs();
  expect(await state()).toMatchObject({ gamePhase: "trading", half: 2 });
  world.pass(1);
  await world.runJobs();
  expect(await state()).toMatchObject({ round: 2, half: 1 });
  await expect(corn.do("table.done", { round: 1, half: 1 })).rejects.toMatchObject(refusal("timeUp"));
});

test("a socket's move is refused for what the table is now, however the sidecar remembers it", async () => {
  const { state, turkey, coffee, corn } = await seatThree(world);
  const connect = await openSidecar(world.runtime);
  const [atTurkey, atCoffee, atCorn] = [await connect(turkey), await connect(coffee), await connect(corn)];
  const send = ({ socket }, event: string, input: object) => socket.emitWithAck(event, input);
  const codeOf = async (...move: Parameters<typeof send>) => (await send(...move)).error?.code;
  const offer = terms(coffee, { turkey: 1 });
  const { offerId } = await send(atTurkey, "makeOffer", offer);
  const second = await send(atTurkey, "makeOffer", { ...offer, requestId: "second" });
  const before = await state();
  expect(await send(atTurkey, "makeOffer", { ...offer, requestId: "second" })).toEqual(second);
  expect(await codeOf(atTurkey, "makeOffer", offer)).toBe("table.tooManyOffers");
  expect(await codeOf(atCorn, "respondToOffer", { offerId, response: "snatch" })).toBe("table.notYourAnswer");
  expect(await codeOf(atCoffee, "cancelOffer", { offerId })).toBe("table.notYourOffer");
  expect(await state()).toEqual(before);

  // These moves come by another way, so the sidecar's copy falls behind.
  await turkey.do("table.cancelOffer", { offerId });
  expect(await codeOf(atCoffee, "respondToOffer", { offerId, response: "snatch" })).toBe("table.offerClosed");
  expect(await codeOf(atTurkey, "makeOffer", offer)).toBeUndefined();
  await corn.do("table.leave");
  expect(await codeOf(atCorn, "makeOffer", terms(coffee, { corn: 1 }))).toBe("table.notSeated");

  expect(await codeOf(atCoffee, "makeOffer", terms(turkey, { coffee: 1 }))).toBeUndefined();
  await world.db.account.update({ where: { id: coffee.accountId }, data: { sessionVersion: 2 } });
  expect(await codeOf(atCoffee, "makeOffer", terms(turkey, { coffee: 1 }))).toBe("common.signedOut");

  world.pass(45 * SECOND);
  expect(await codeOf(atTurkey, "cancelOffer", { offerId: second.offerId })).toBe("table.offerClosed");
  expect(await turkey.seat()).toMatchObject({ tokens: tokens({ turkey: 5 }), bankedPoints: 5 });
});

test(
  "moves that arrive together are stored together, and one that is barred, repeated or signed out spoils no other",
  { tags: "race" },
  async () => {
    const { tableId, state, turkey, coffee, corn } = await seatThree(world);
    const connect = await openSidecar(world.runtime);
    const [atTurkey, twin, atCoffee, atCorn] = await Promise.all(
      [turkey, turkey, coffee, corn].map((person) => connect(person)),
    );
    const together = (...moves: [typeof twin, string, object][]) =>
      Promise.all(moves.map(([{ socket }, event, input]) => socket.emitWithAck(event, input)));
    const offerTo = (target, requestId?: string) => ({ ...terms(target, { turkey: 1, coffee: 1 }), requestId });

    const [first] = await together([atTurkey, "makeOffer", offerTo(coffee)]);
    const race = await together(
      [atCoffee, "respondToOffer", { offerId: first.offerId, response: "accept" }],
      [atTurkey, "cancelOffer", { offerId: first.offerId }],
      [atCorn, "makeOffer", offerTo(turkey)],
    );
    expect(race.map((reply) => reply.error?.code ?? "ok").sort()).toEqual(["ok", "ok", "table.offerClosed"]);

    const repeated = offerTo(corn, "twice");
    const twice = await together(
      [atTurkey, "makeOffer", repeated],
      [twin, "makeOffer", repeated],
      [atCoffee, "makeOffer", offerTo(corn)],
    );
    expect(twice).toMatchObject([{ ok: true }, twice[0], { ok: true }]);

    await world.db.account.update({ where: { id: corn.accountId }, data: { sessionVersion: 2 } });
    const mixed = await together([atCorn, "makeOffer", offerTo(coffee)], [atCoffee, "makeOffer", offerTo(turkey)]);
    expect(mixed).toMatchObject([{ error: { code: "common.signedOut" } }, { ok: true }]);

    expect(await state()).toMatchObject({ version: 9 });
    await expect.poll(() => twin.heard("table.changed").map(({ version }) => version)).toEqual([4, 5, 6, 7, 8, 9]);
    expect(await replay(tableId)).toEqual(await readTable(world.db, tableId));
  },
);
