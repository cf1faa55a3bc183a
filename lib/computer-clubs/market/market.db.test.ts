import { expect, test } from "vitest";
import { loadWarehouse } from "@/lib/ground";
import { NO_STOCK, totalOf } from "@/lib/ground/rules/stock";
import { seededRandom } from "@/lib/platform/rules/random";
import { GOODS } from "@/lib/platform/rules/resources";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";
import { setLevels, setStock } from "@/test/ground";
import { handshake, nameOf, noticesOf, offersTo, sealed, stockOf } from "@/test/market";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true, settings: { COMPUTER_CLUBS: "2" } });

async function computersHold() {
  const clubs = await world.db.club.findMany({ where: { accountId: null } });
  const accounts = clubs.flatMap(({ id }) => [`store:${id}`, `escrow:${id}`]);
  const where = { account: { in: accounts }, amount: { gt: 0 } };
  return world.db.ledgerBalance.findMany({ where, orderBy: [{ account: "asc" }, { resource: "asc" }] });
}

async function after(milliseconds: number) {
  world.pass(milliseconds);
  await world.runJobs();
}

test("any amount of any good can be had at two for one, and a world that nobody visits holds no offer", async () => {
  expect(await world.db.marketOffer.count()).toBe(0);
  const [ana, before] = [await world.club(), await computersHold()];
  const { stalls } = await ana.ask("market.stalls");
  expect(stalls).toMatchObject(["turkey", "coffee", "corn"].map((good) => ({ good, club: { isComputer: true } })));
  const order = { sellerId: stalls[0].club.id, good: "turkey", payWith: "corn" } as const;
  await expect(ana.do("market.buy", { ...order, amount: 251 })).rejects.toThrow("market.short");
  await expect(ana.do("market.buy", { ...order, amount: 1, payWith: "turkey" })).rejects.toThrow("market.sameResource");
  await expect(ana.do("market.buy", { ...order, amount: 1, sellerId: ana.clubId })).rejects.toThrow("market.noStall");
  await setLevels(world, ana, { warehouse: 10 });
  await setStock(world, ana, { corn: 1_000_002 });
  expect(await ana.do("market.buy", { ...order, amount: 500_000 })).toEqual({ received: 500_000, paid: 1_000_000 });
  await ana.do("market.buy", { sellerId: stalls[1].club.id, good: "coffee", payWith: "corn", amount: 1 });
  expect(await stockOf(ana)).toMatchObject({ turkey: 500_500, coffee: 501, corn: 0 });
  expect(await computersHold()).toEqual(before);
  expect((await ana.ask("market.prices", { good: "turkey", in: "corn" })).points).toMatchObject([
    { withComputer: true, price: 2 },
  ]);
  expect(await world.db.gift.count()).toBe(0);
});

test(
  "they shake hands with a good name, wash no name, and all refuse a cheat for 30 days",
  { tags: "race" },
  async () => {
    const [ana, before] = [await world.club(), await computersHold()];
    const visits = await Promise.all([ana.do("market.visit"), ana.do("market.visit")]);
    expect(visits.map(({ offered }) => offered).sort()).toEqual([0, 2]);
    const offers = await offersTo(ana);
    expect(offers).toMatchObject(
      Array(2).fill({ form: "handshake", arrives: 100, askAmount: 120, offerer: { isComputer: true } }),
    );
    await ana.do("market.accept", { offerId: offers[0].id });
    expect(await nameOf(ana)).toMatchObject({ score: 60, marks: { honoured: { count: 0 } } });

    await after(8 * HOUR);
    await ana.do("market.visit");
    const snatches = (await offersTo(ana)).map(({ id }) => ana.do("market.snatch", { offerId: id }));
    expect((await Promise.allSettled(snatches)).map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await nameOf(ana)).toMatchObject({ name: "doubtful" });
    expect(await computersHold()).toEqual(before);
    await sealed(ana, { giveAmount: 50, askAmount: 50 });
    await sealed(ana, { giveAmount: 100, askAmount: 50 });
    await after(2 * MINUTE);
    expect((await ana.ask("market.mine")).offers, "only two for one sells").toMatchObject([
      { giveAmount: 50, left: 50 },
    ]);
    await after(30 * DAY - 2 * MINUTE - 1);
    expect([(await nameOf(ana)).name, await ana.do("market.visit")]).toEqual(["good", { offered: 0 }]);
    await after(1);
    expect(await ana.do("market.visit")).toEqual({ offered: 2 });
  },
);

test("they take even offers up to a daily appetite, never give more than they get, and answer nothing in an outage", async () => {
  const [ana, before] = [await world.club(), await computersHold()];
  const targetId = (await ana.ask("market.stalls")).stalls[0].club.id;
  await sealed(ana, { targetId, askAmount: 101 });
  await handshake(ana, { targetId, gives: "turkey", giveAmount: 501 });
  await after(5 * SECOND);
  expect(await noticesOf(ana)).toEqual(Array(2).fill("offerDeclinedByComputer"));

  await handshake(ana, { giveAmount: 300, askAmount: 300 });
  await after(HOUR);
  expect(await stockOf(ana)).toMatchObject({ coffee: 500 });
  await after(2 * MINUTE);
  expect(await stockOf(ana)).toMatchObject({ corn: 200, coffee: 800 });
  await sealed(ana, { gives: "gold", giveAmount: 500, askAmount: 500 });
  await sealed(ana, { gives: "turkey", giveAmount: 400, askAmount: 200 });
  await after(2 * MINUTE);
  expect((await ana.ask("market.mine")).offers).toMatchObject([{ gives: "gold", left: 400 }]);
  expect(await stockOf(ana)).toMatchObject({ coffee: 1100 });
  expect(await computersHold()).toEqual(before);
});

test("through ten seasons of haggling, prices stay between one and two, and no store overflows or gains by it", async () => {
  const [ana, before, random] = [await world.club(), await computersHold(), seededRandom("ten seasons")];
  const sellerId = (await ana.ask("market.stalls")).stalls[0].club.id;
  const unlessRefused = (sent: Promise<unknown>) =>
    sent.catch(({ message }: Error) => expect(message).toMatch(/market\.(short|noRoom|nothingToPay)/));
  await setLevels(world, ana, { warehouse: 2 });
  for (let season = 1; season <= 10; season++) {
    await ana.do("ground.collect", {}).catch(({ message }: Error) => expect(message).toContain("ground.storeFull"));
    const harvested = totalOf(await stockOf(ana));
    const [good, payWith] = random.shuffle(GOODS);
    await unlessRefused(ana.do("market.buy", { sellerId, good, payWith, amount: random.int(1, 400) }));
    await ana.do("market.visit");
    for (const { id } of await offersTo(ana)) await unlessRefused(ana.do("market.accept", { offerId: id }));
    for (const price of [0.5 + random.next() / 2, 1 + random.next()]) {
      const [[gives, asks], askAmount] = [random.shuffle(GOODS), random.int(20, 200)];
      await unlessRefused(sealed(ana, { gives, asks, askAmount, giveAmount: Math.floor(askAmount * price) }));
    }
    await after(2 * MINUTE);
    await after(12 * DAY);
    const { stock, escrow, capacity } = await loadWarehouse(world.db, ana.clubId);
    expect(escrow, "what didn't sell has come back").toEqual(NO_STOCK);
    expect(totalOf(stock)).toBeLessThanOrEqual(harvested);
    expect(Math.max(...Object.values(stock))).toBeLessThanOrEqual(capacity);
  }
  const prices = (await world.db.marketTrade.findMany()).map(({ takerId, paid, delivered }) =>
    takerId === ana.clubId ? paid / delivered : delivered / paid,
  );
  expect(prices.length).toBeGreaterThan(10);
  expect(prices.filter((price) => price < 1 || price > 2)).toEqual([]);
  expect(await computersHold()).toEqual(before);
});
