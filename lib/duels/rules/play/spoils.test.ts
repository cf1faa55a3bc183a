import fc from "fast-check";
import { expect, test } from "vitest";
import { sumOf, totalOf } from "@/lib/ground/rules/stock";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { HOUR } from "@/lib/platform/rules/time";
import { afterLoot, exposedStores, halved, lootOf, realLootOf } from "./pool";
import { shieldTime, STARS, starsFor, trophiesFor } from "./spoils";

const stock = (gold: number, turkey = 0, coffee = 0, corn = 0) => ({ gold, turkey, coffee, corn });

test.each([
  [0, 0, 0, 0],
  [2, 0, 0, 0],
  [3, 1, 1, 0],
  [2, 2, 1, 0],
  [1, 2, 2, 4],
  [1, 3, 2, 5],
  [0, 1, 3, 4],
  [1, 4, 3, 6],
  [0, 5, 3, 8],
  [0, 9, 3, 8],
])("%i–%i gives the visitors %i stars, and the hosts %i hours of shield", (home, away, stars, hours) => {
  expect(starsFor({ home, away })).toBe(stars);
  expect(shieldTime({ home, away }, 400, 400)).toBe(hours * HOUR);
  expect(shieldTime({ home, away }, 399, 400)).toBe(0);
});

test("only a win brings trophies, and beating a weaker side brings fewer", () => {
  const level = { home: 70, away: 70 };
  expect(trophiesFor({ home: 1, away: 1 }, level)).toEqual({ home: 0, away: 0 });
  expect(trophiesFor({ home: 1, away: 2 }, level)).toEqual({ home: 0, away: 20 });
  expect(trophiesFor({ home: 0, away: 1 }, { home: 74, away: 70 })).toEqual({ home: 0, away: 34 });
  expect(trophiesFor({ home: 1, away: 2 }, { home: 40, away: 90 })).toEqual({ home: 0, away: 10 });
  expect(trophiesFor({ home: 1, away: 0 }, { home: 90, away: 40 })).toEqual({ home: 5, away: 0 });
});

test("the stars take none, a quarter, three quarters and all of the pool", () => {
  expect(STARS.map((stars) => lootOf(stock(400, 100), stars, null))).toEqual([
    stock(0),
    stock(100, 25),
    stock(300, 75),
    stock(400, 100),
  ]);
});

test("a third of what the Warehouse doesn't protect is exposed, and each looting halves it", () => {
  const exposed = exposedStores(stock(1700, 500, 499, 801), 500);
  expect(exposed).toEqual(stock(400, 0, 0, 100));
  expect([1, 2, 3].map((times) => halved(exposed, times))).toEqual([
    stock(200, 0, 0, 50),
    stock(100, 0, 0, 25),
    stock(50, 0, 0, 12),
  ]);
});

test("real loot is two hours of production, or a tenth of what could be reached if that is more", () => {
  const hourly = stock(60, 100, 20, 20);
  expect([stock(0), stock(4000), stock(5000, 4001)].map((reach) => realLootOf(hourly, reach))).toEqual([400, 400, 901]);
});

test("loot fills what can be carried exactly, and with what is put back makes up the pool", () => {
  const amounts = fc.tuple(fc.nat(1e6), fc.nat(50), fc.nat(3), fc.nat(1e4)).map((four) => stock(...four));
  fc.assert(
    fc.property(fc.array(amounts, { maxLength: 5 }), fc.constantFrom(...STARS), fc.nat(1e6), (tills, stars, carry) => {
      const pool = sumOf(tills);
      const [share, loot] = [lootOf(pool, stars, null), lootOf(pool, stars, carry)];
      const left = afterLoot(
        tills.map((till) => ({ amounts: till })),
        loot,
      ).map((part) => part.amounts);
      expect(totalOf(loot)).toBe(Math.min(carry, totalOf(share)));
      expect(RESOURCES.filter((name) => loot[name] < 0 || loot[name] > share[name])).toEqual([]);
      expect(sumOf([loot, ...left])).toEqual(pool);
    }),
    { seed: 8 },
  );
});
