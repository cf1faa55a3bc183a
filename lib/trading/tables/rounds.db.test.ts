import { expect, test } from "vitest";
import { loadWarehouse } from "@/lib/ground";
import { DAY, SECOND } from "@/lib/platform/rules/time";
import { openSidecar } from "@/test/sockets";
import { tokens } from "@/test/table-rules";
import { refusal, seatThree, terms } from "@/test/tables";
import oneRound from "@/test/tables-of-one-round.json";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });

test("forced trade, shame and the judge run on the clock and down sockets, and the results add up", async () => {
  const { tableId, state, skipTo, people, turkey, coffee, corn } = await seatThree(world);
  const connect = await openSidecar(world.runtime);
  const [atTurkey, atCoffee, atCorn] = [await connect(turkey), await connect(coffee), await connect(corn)];
  const send = ({ socket }, event: string, input: object) => socket.emitWithAck(event, input);
  const offer = () => send(atTurkey, "makeOffer", terms(coffee, { turkey: 2 }, { coffee: 2 }));
  const finishHalf = () => Promise.all(people.map((person) => person.do("table.done", { gamePhase: "trading" })));

  await skipTo(3);
  world.pass(1234);
  const { offerId } = await offer();
  await expect(coffee.do("table.respondToOffer", { offerId, response: "reject" })).rejects.toMatchObject(
    refusal("answerBarred"),
  );
  world.pass(10 * SECOND - 1);
  await world.runJobs();
  expect((await state()).activeTradeOffers).toHaveLength(1);
  // The worker is late, and the snatch still finds that the trade went through first.
  world.pass(1);
  expect(await send(atCoffee, "respondToOffer", { offerId, response: "snatch" })).toMatchObject({
    error: { code: "table.offerClosed" },
  });
  expect(await turkey.seat()).toMatchObject({ tokens: tokens({ turkey: 3, coffee: 2 }) });

  await skipTo(4);
  await finishHalf();
  const shame = { targetId: corn.clubId, requestId: "tomato" };
  const given = await send(atTurkey, "giveShame", shame);
  expect(await send(atTurkey, "giveShame", shame)).toEqual(given);
  await send(atCoffee, "giveShame", shame);
  world.pass(15 * SECOND);
  await expect(corn.do("table.makeOffer", terms(coffee, { corn: 1 }))).rejects.toMatchObject(refusal("shamed"));

  await skipTo(5);
  await send(atCoffee, "respondToOffer", { offerId: (await offer()).offerId, response: "snatch" });
  await finishHalf();
  await send(atTurkey, "accuse", { culpritId: coffee.clubId });
  const ruling = { victimId: turkey.clubId, culpritId: coffee.clubId, verdict: "suspend" } as const;
  await expect(turkey.do("table.rule", ruling)).rejects.toMatchObject(refusal("notYourCase", 403));
  expect(await send(atCorn, "giveVerdict", ruling)).toMatchObject({ ok: true });
  world.pass(3 * SECOND);
  expect(await offer()).toMatchObject({ error: { code: "table.targetSuspended" } });

  await skipTo();
  const { rounds, world: averages, prize } = await turkey.ask("table.results", { tableId });
  expect(rounds.map(({ trades, snatches, points }) => [trades, snatches, points])).toEqual([
    [0, 0, 30],
    [0, 0, 30],
    [1, 0, 34],
    [0, 0, 28],
    [0, 1, 33],
  ]);
  expect([averages, prize]).toEqual([rounds, null]);
  const stranger = await world.club();
  for (const query of ["table.results", "table.log"] as const) {
    await expect(stranger.ask(query, { tableId })).rejects.toMatchObject(refusal("notYours", 403));
  }
});

test("only the first quick match of a day that a club sees to its end pays a prize", async () => {
  const quickMatch = (known = []) => seatThree(world, { known, isPrivate: false });
  const prizes = async ({ tableId, people }) => {
    await world.runJobs();
    return Promise.all(people.map(async (person) => (await person.ask("table.results", { tableId })).prize));
  };
  const first = await quickMatch();
  const { people } = first;
  const [ana, , cesc] = people;
  const stock = await ana.ask("ground.stock");
  await first.skipTo(5);
  for (const person of people) await person.do("table.done");
  await cesc.do("table.leave");
  world.pass(45 * SECOND);

  // Nobody traded: 50 points of a par of 80, at a table that made 150 of 240.
  const { hourly } = await loadWarehouse(world.db, ana.clubId);
  const each = Math.ceil((Object.values(hourly).reduce((sum, amount) => sum + amount) * 3 * (5 / 8) ** 2) / 3);
  expect(each).toBeGreaterThan(20);
  expect(await prizes(first)).toEqual([each, each, null]);
  expect(await ana.ask("ground.stock")).toEqual({
    gold: stock.gold,
    turkey: stock.turkey + each,
    coffee: stock.coffee + each,
    corn: stock.corn + each,
  });
  expect(await ana.ask("table.mine")).toMatchObject({ nextPrizeAt: world.now - 45 * SECOND + DAY });

  const second = await quickMatch(people);
  await second.skipTo();
  expect(await prizes(second)).toEqual([0, 0, each]);
  world.pass(DAY);
  expect(await ana.ask("table.mine")).toMatchObject({ nextPrizeAt: null });
});

test("a table stored when there was one round still opens with its log, and goes after 90 days", async () => {
  const ana = await world.club();
  const state = JSON.parse(JSON.stringify(oneRound.finished).replaceAll('"ana"', `"${ana.clubId}"`));
  const at = new Date(world.now);
  await world.db.tradeTable.create({ data: { id: "t", version: state.version, state, seenAt: at, endedAt: at } });
  const move = { type: "offer", clubId: ana.clubId, ...terms({ clubId: "bru" }, { turkey: 2 }) };
  await world.db.tableMove.create({ data: { tableId: "t", version: 4, clubId: ana.clubId, move, at } });
  expect(await ana.ask("table.state", { tableId: "t" })).toMatchObject({ gamePhase: "results", round: 1 });
  expect(await ana.ask("table.log", { tableId: "t" })).toMatchObject({ moves: [{ happened: [{ kind: "offered" }] }] });

  for (const [wait, left] of [
    [90 * DAY, 1],
    [DAY, 0],
  ]) {
    world.pass(wait);
    await world.runJobs();
    expect(await world.db.tradeTable.count({ where: { id: "t" } })).toBe(left);
  }
});
