import { expect, test } from "vitest";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { agree, enlist, foundAlliance } from "@/test/alliance";
import { setStock } from "@/test/ground";
import { handshake, nameOf, noticesOf, offersTo, sealed, snatchFrom, stockOf } from "@/test/market";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });
const clubs = (count: number) => Promise.all(Array.from({ length: count }, () => world.club()));
const refused = (attempt: Promise<unknown>, reason: string, params = {}) =>
  expect(attempt).rejects.toMatchObject({ code: `market.${reason}`, params });

test("a sealed offer waits in escrow, sells in parts, and returns the rest with its fee when withdrawn or expired", async () => {
  const [ana, biel] = await clubs(2);
  const offer = await sealed(ana, { giveAmount: 300, askAmount: 200 });
  expect(await ana.ask("market.mine")).toMatchObject({
    stock: { corn: 170 },
    escrow: { corn: 330 },
    room: { corn: 1500 },
  });
  await refused(biel.do("market.snatch", offer), "sealed");
  await refused(biel.do("market.accept", { ...offer, amount: 301 }), "onlyLeft", { limit: 300 });
  expect(await biel.do("market.accept", { ...offer, amount: 100 })).toEqual({ received: 100, paid: 67 });
  expect(await offersTo(biel)).toMatchObject([{ left: 200, arrives: 200 }]);
  await refused(biel.do("market.cancel", offer), "notYours");
  await ana.do("market.cancel", offer);
  await refused(biel.do("market.accept", offer), "closed", { status: "cancelled" });
  expect((await biel.ask("market.quote", offer)).problem).toEqual({ reason: "closed", status: "cancelled" });
  expect([await stockOf(ana), await stockOf(biel)]).toMatchObject([
    { corn: 390, coffee: 567 },
    { corn: 600, coffee: 433 },
  ]);
  expect((await ana.ask("market.history")).trades).toMatchObject([
    { fee: 10, gave: { amount: 100 }, got: { amount: 67 } },
  ]);
  const { points } = await ana.ask("market.prices", { good: "coffee", in: "corn" });
  expect(points).toEqual([{ at: world.now, withComputer: false, price: 100 / 67, trades: 1 }]);

  const stale = await sealed(ana);
  world.pass(48 * HOUR - 1);
  expect(await offersTo(biel)).toHaveLength(1);
  world.pass(1);
  await refused(biel.do("market.accept", stale), "unknownOffer");
  expect(await ana.ask("market.mine")).toMatchObject({ stock: { corn: 390 }, escrow: { corn: 0 }, offers: [] });
  expect(await noticesOf(ana)).toEqual(["offerExpired", "tradeDone"]);
});

test("a handshake delivers what its offerer still has, and never goes worse for the taker than was shown", async () => {
  const [ana, biel] = await clubs(2);
  const offer = await handshake(ana, { giveAmount: 400, askAmount: 200 });
  expect(await biel.ask("market.quote", offer)).toMatchObject({ receives: 400, pays: 200, problem: null });
  await setStock(world, ana, { corn: 100 });
  await refused(biel.do("market.accept", { ...offer, receives: 400, pays: 200 }), "changed", { delivered: 100 });
  await refused(biel.do("market.accept", offer), "changed");
  await refused(biel.do("market.accept", { ...offer, receives: 100, pays: 199 }), "changed", { paid: 200 });
  await refused(biel.do("market.accept", { ...offer, amount: 100 }), "wholeOnly");
  expect(await offersTo(biel)).toMatchObject([{ left: 400, arrives: 100 }]);
  expect(await biel.do("market.accept", { ...offer, receives: 100, pays: 200 })).toEqual({ received: 100, paid: 200 });
  expect((await nameOf(ana)).marks.short).toMatchObject({ count: 1, partners: 1 });
  expect(await nameOf(biel)).toMatchObject({ score: 60 });
  await refused(biel.do("market.accept", await handshake(ana)), "nothingBehind");

  await ana.do("market.accept", await handshake(biel, { giveAmount: 200, askAmount: 200 }));
  expect(await nameOf(biel)).toMatchObject({ score: 65, marks: { honoured: { count: 1 } } });
});

test("a snatch gives a bad name, as foretold, which shuts handshakes, raises the fee and fades in 30 days", async () => {
  const [ana, biel] = await clubs(2);
  const offer = await handshake(ana, { giveAmount: 400 });
  const { snatch } = await biel.ask("market.quote", offer);
  expect(await biel.do("market.snatch", offer)).toEqual({ received: 400, paid: 0 });
  expect(await nameOf(biel)).toEqual(snatch.after);
  expect(await ana.ask("market.reputation", { clubId: biel.clubId })).toMatchObject({
    reputation: { score: 33, name: "bad" },
    wrongs: [{ outcome: "snatched", loss: 400, resource: "corn", victim: { id: ana.clubId } }],
  });
  expect(await noticesOf(ana)).toEqual(["tradeSnatched"]);
  await refused(biel.do("market.accept", await handshake(ana)), "badName");
  const terms = { form: "sealed", gives: "corn", giveAmount: 100, asks: "gold", askAmount: 1 } as const;
  expect(await biel.do("market.offer", terms)).toMatchObject({ fee: 15 });
  world.pass(15 * DAY);
  expect(await nameOf(biel)).toMatchObject({ score: 38 });
  world.pass(15 * DAY);
  expect(await nameOf(biel)).toMatchObject({ score: 60, name: "good" });
});

test("an offer reaches only those it is meant for, as alliances stand when it is taken, and filters narrow the board", async () => {
  const [ana, mate, ally, stranger] = await clubs(4);
  await refused(handshake(ana, { audience: "alliance" }), "noAlliance");
  const [own, allied] = [await foundAlliance(ana), await foundAlliance(ally)];
  await enlist(ana, mate);
  await agree({ ...ana, allianceId: own }, { ...ally, allianceId: allied }, "ally");
  const inside = await handshake(ana, { audience: "alliance", askAmount: 1 });
  await handshake(ana, { audience: "allies", askAmount: 2 });
  const direct = await sealed(ana, { targetId: stranger.clubId, askAmount: 3 });
  await sealed(ana, { gives: "gold", askAmount: 4 });
  const seen = async (club, filters = {}) =>
    (await offersTo(club, { order: "cheapest", ...filters })).map(({ askAmount }) => askAmount);
  expect(await Promise.all([ana, mate, ally, stranger].map((club) => seen(club)))).toEqual([
    [],
    [1, 2, 4],
    [2, 4],
    [3, 4],
  ]);
  expect([await seen(mate, { gives: "gold" }), await seen(mate, { form: "handshake" })]).toEqual([[4], [1, 2]]);
  expect([await seen(stranger, { from: "you" }), await seen(stranger, { from: "friends" })]).toEqual([[3], []]);
  await refused(ally.do("market.accept", inside), "notForYou");
  await refused(ally.ask("market.quote", inside), "notForYou");
  await refused(mate.do("market.decline", direct), "notForYou");
  await stranger.do("market.decline", direct);
  expect(await stockOf(ana)).toMatchObject({ corn: 500 });
  await stranger.do("mail.block", { clubId: ana.clubId });
  await refused(sealed(ana, { targetId: stranger.clubId }), "blocked");
  await mate.do("alliance.leave");
  await refused(mate.do("market.snatch", inside), "notForYou");
});

test("bad amounts, self-offers and what can't be paid or stored are refused with the reason, and nothing moves", async () => {
  const [ana, biel] = await clubs(2);
  const offer = await sealed(ana);
  await setStock(world, biel, { corn: 1950, coffee: 60 });
  const entries = await world.db.ledgerEntry.count({ where: { reason: { not: "production" } } });
  for (const bad of [-5, 0, 0.5, Infinity, "5", 2 ** 53, null] as number[]) {
    const attempts = {
      giveAmount: () => sealed(ana, { giveAmount: bad }),
      askAmount: () => handshake(ana, { askAmount: bad }),
      amount: () => biel.do("market.accept", { ...offer, amount: bad }),
    };
    for (const [field, attempt] of Object.entries(attempts)) {
      await expect(attempt()).rejects.toMatchObject({ status: 400, params: { field } });
    }
  }
  await refused(sealed(ana, { targetId: ana.clubId }), "toYourself");
  await refused(ana.do("market.accept", offer), "ownOffer");
  await refused(sealed(ana, { audience: "club" }), "noTarget");
  await refused(sealed(ana, { asks: "corn" }), "sameResource");
  await refused(sealed(ana, { giveAmount: 390 }), "short", { missing: 39 });
  await refused(sealed(ana, { askAmount: 1401 }), "noRoomForPrice", { room: 1400 });
  await refused(biel.do("market.accept", offer), "short", { missing: 40 });
  await refused(biel.do("market.accept", { ...offer, amount: 51 }), "noRoom", { room: 50 });
  expect(await world.db.ledgerEntry.count({ where: { reason: { not: "production" } } })).toBe(entries);

  // An offerer who has filled his store since is paid all the same, and escrow takes room from what he collects.
  await setStock(world, ana, { coffee: 2000, gold: 2000 });
  await biel.do("market.accept", { ...offer, amount: 50 });
  await sealed(ana, { gives: "gold", asks: "turkey" });
  await expect(ana.do("ground.collect")).rejects.toThrow("ground.storeFull");
  expect(await stockOf(ana)).toMatchObject({ coffee: 2050, gold: 1890 });
  for (let open = 2; open < 12; open++) await handshake(ana, { asks: "turkey" });
  await refused(handshake(ana, { asks: "turkey" }), "tooManyOpen");
});

test("the cap on gifts stops lopsided trades and snatches either way round, and says when it lifts", async () => {
  const [ana, biel] = await clubs(2);
  await setStock(world, ana, { corn: 2000, gold: 2000 });
  const huge = await handshake(ana, { giveAmount: 1400 });
  await refused(biel.do("market.snatch", huge), "giftTooBig", { limit: 1200 });
  await biel.do("market.accept", await sealed(ana, { gives: "gold", giveAmount: 1000, askAmount: 1 }));
  world.pass(10 * HOUR);
  await snatchFrom(ana, biel, { giveAmount: 201 });
  const gift = await sealed(ana, { giveAmount: 2, askAmount: 1 });
  const cap = { scope: "fromOne", limit: 1200, hours: 14, minutes: 0 };
  expect((await biel.ask("market.quote", gift)).problem).toMatchObject({ reason: "giftCap", ...cap });
  await refused(biel.do("market.accept", gift), "giftCap", cap);
  const { problem } = await ana.ask("market.quote", await sealed(biel, { giveAmount: 1, askAmount: 2 }));
  expect(problem).toEqual({ reason: "theirGiftCap", scope: "fromOne", hoursOfProduction: 6, hours: 14, minutes: 0 });
  await biel.do("market.accept", await sealed(ana));
  world.pass(14 * HOUR);
  await biel.do("market.accept", gift);
});

test(
  "of an acceptance and a withdrawal at once, or of rival takers, exactly one goes through",
  { tags: "race" },
  async () => {
    const [ana, biel, cesc] = await clubs(3);
    const winners = async (...attempts: Promise<unknown>[]) => {
      const results = await Promise.allSettled(attempts);
      const reasons = results.flatMap((result) => (result.status === "rejected" ? result.reason.code : []));
      expect(reasons).toEqual(Array(attempts.length - 1).fill("market.closed"));
    };
    const small = { giveAmount: 10, askAmount: 10, openToBadNames: true };
    for (let round = 0; round < 3; round++) {
      const [first, second, third] = [await sealed(ana, small), await sealed(ana, small), await handshake(ana, small)];
      await winners(biel.do("market.accept", first), ana.do("market.cancel", first));
      await winners(
        biel.do("market.accept", second),
        cesc.do("market.accept", second),
        cesc.do("market.accept", second),
      );
      await winners(biel.do("market.snatch", third), cesc.do("market.accept", third), ana.do("market.cancel", third));
    }
    // Two clubs that take each other's offers at once need the same two locks.
    const [hers, his] = [await sealed(ana, small), await sealed(biel, small)];
    await Promise.all([biel.do("market.accept", hers), ana.do("market.accept", his)]);
    const { _sum } = await world.db.marketTrade.aggregate({ _sum: { fee: true } });
    const stocks = await Promise.all([ana, biel, cesc].map(stockOf));
    expect(stocks.reduce((sum, { corn }) => sum + corn, _sum.fee)).toBe(1500);
  },
);
