import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { placeOf } from "@/lib/platform/rules/address";
import { dossierOf } from "./dossier";
import { partnersOf } from "./partners";
import { scorePair } from "./score";

const days = (count: number) => Array.from({ length: count }, (_, day) => day * DAY);

/** Ten minutes a day for ten days, sharing nothing but what `shared` names. */
function account(id: string, at: number, shared = {}, rest = {}) {
  const own = { device: `d${id}`, fingerprint: `f${id}`, address: `a${id}`, network: `n${id}` };
  const visits = days(10).map((day) => ({ ...own, ...shared, start: day + at, end: day + at + 10 * MINUTE }));
  return dossierOf({ id, createdAt: -at * 100, householdId: null, visits, dealings: [], ...rest });
}

const crowd = (value: string, size: number) =>
  new Map([[value, Array.from({ length: size }, (_, index) => `x${index}`)]]);
const pointsOf = (one, other, holders = new Map()) =>
  Object.fromEntries(scorePair(one, other, holders).reasons.map(({ kind, points }) => [kind, points]));
const gifts = (fromId: string, toId: string, count: number) =>
  days(count).map((day) => ({ fromId, toId, kind: "trade", amount: 500, at: day + 20 * HOUR }));

test.each([
  [{ device: "x", fingerprint: "y" }, { device: 60 }],
  [{ fingerprint: "x" }, { fingerprint: 40 }],
  [{ address: "x", network: "y" }, { address: 15 }],
  [{ network: "x" }, { network: 5 }],
])("sharing %o is worth %o", (shared, points) => {
  expect(pointsOf(account("a", HOUR, shared), account("b", 5 * HOUR, shared))).toEqual(points);
});

test("a common phone counts for little, and leads to no pair", () => {
  const [one, other] = [account("a", HOUR, { fingerprint: "x" }), account("b", 5 * HOUR, { fingerprint: "x" })];
  expect(pointsOf(one, other, crowd("x", 30))).toEqual({ fingerprint: 2 });
  expect([3, 30].map((size) => partnersOf(one, crowd("x", size)).size)).toEqual([3, 0]);
  expect([...partnersOf(one, new Map(), { forerunners: ["b", "c", "b"], contemporaries: ["d"] })]).toEqual(["b", "d"]);
});

test("signing in minutes after the other left counts against a pair, and playing side by side for it", () => {
  expect(pointsOf(account("a", HOUR), account("b", HOUR + 12 * MINUTE))).toEqual({ handovers: 35 });
  expect(pointsOf(account("a", HOUR), account("b", HOUR + 5 * MINUTE))).toEqual({ sideBySide: -15 });
});

test("handovers count only beyond what the two's usual hours would explain", () => {
  const at = (id: string, starts: number[]) =>
    account(
      id,
      id === "a" ? HOUR : 5 * HOUR,
      {},
      {
        visits: starts.map((start) => ({
          device: id,
          fingerprint: id,
          address: id,
          network: id,
          start,
          end: start + MINUTE,
        })),
      },
    );
  const thrice = [2, 11, 20].map((day) => day * DAY + 20 * HOUR);
  const follows = thrice.map((start) => start + 3 * MINUTE);
  const daily = (hour: number) =>
    days(30)
      .map((day) => day + hour * HOUR)
      .filter((start) => !thrice.some((other) => Math.abs(other - start) < HOUR));
  const withHabits = (own: number, theirs: number) =>
    pointsOf(
      at(
        "a",
        [...thrice, ...daily(own)].sort((x, y) => x - y),
      ),
      at(
        "b",
        [...follows, ...daily(theirs)].sort((x, y) => x - y),
      ),
    );
  expect(withHabits(8, 14).handovers).toBeGreaterThan(25);
  expect(withHabits(19.8, 20.3)).toEqual({});
});

test("a machine of their own speaks for two people who share another, unless only one has it", () => {
  const sharing = (id: string, at: number, ownEvery: number) => {
    const { visits } = account(id, at);
    const shared = visits.map((visit, index) =>
      (index + 1) % ownEvery === 0 ? visit : { ...visit, device: "x", fingerprint: "y" },
    );
    return account(id, at, {}, { visits: shared });
  };
  expect(pointsOf(sharing("a", HOUR, 10), sharing("b", 5 * HOUR, 2))).toEqual({ device: 44, ownMachines: -20 });
  expect(pointsOf(sharing("a", HOUR, 11), sharing("b", 5 * HOUR, 2))).toEqual({ device: 60 });
});

test("private windows on a common phone are a flag only with a further tie, and changing seats is not one", () => {
  const hiding = (id: string, at: number, rest = {}) => {
    const fresh = (index: number) => ({ device: `${id}${index}`, address: `a${id}${index}`, fingerprint: "x" });
    return account(
      id,
      at,
      {},
      { visits: account(id, at).visits.map((visit, index) => ({ ...visit, ...fresh(index) })), ...rest },
    );
  };
  const [main, common] = [account("a", HOUR, { fingerprint: "x" }), crowd("x", 50)];
  expect(pointsOf(main, hiding("b", 5 * HOUR), common)).toEqual({ noCookies: 40, roaming: 8 });
  expect(pointsOf(main, hiding("b", 5 * HOUR), crowd("x", 2))).toEqual({ noCookies: 52, roaming: 8 });
  expect(scorePair(hiding("b", 5 * HOUR), hiding("c", 9 * HOUR), common).score).toBe(58);
  expect(pointsOf(main, hiding("b", 5 * HOUR, { dealings: gifts("b", "a", 1) }), common)).toMatchObject({
    givesToTwin: 12,
    gifts: 6,
  });
  expect(pointsOf(main, hiding("b", 5 * HOUR), new Map([...common, ...crowd("b0", 2)]))).toEqual({ fingerprint: 1 });
});

test("in a household only benefit counts, and only as far as it flows one way", () => {
  const housemates = (dealings) =>
    [
      account("a", HOUR, { device: "x" }, { householdId: "h", dealings }),
      account("b", HOUR + 12 * MINUTE, { device: "x" }, { householdId: "h", dealings }),
    ] as const;
  expect(pointsOf(...housemates([]))).toEqual({});
  expect(pointsOf(...housemates(gifts("a", "b", 10)))).toEqual({ gifts: 60 });
  expect(pointsOf(...housemates([...gifts("a", "b", 10), ...gifts("b", "a", 10)]))).toEqual({});
});

test("an address alone is never a flag, however rare it is and whenever the two were made", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 60 }), fc.integer({ min: 0, max: DAY }), (size, apart) => {
      const shared = { address: "x", network: "y" };
      const pair = [account("a", HOUR, shared, { createdAt: 0 }), account("b", 5 * HOUR, shared, { createdAt: apart })];
      const scored = scorePair(pair[0], pair[1], crowd("x", size));
      expect(scored.score).toBeLessThan(60);
      expect(scorePair(pair[1], pair[0], crowd("x", size))).toEqual(scored);
    }),
    { seed: 1 },
  );
});

test.each([
  ["203.0.113.9", "203.0.113.9", "203.0.113/24"],
  ["::ffff:203.0.113.9", "203.0.113.9", "203.0.113/24"],
  ["2001:DB8:0:0a::1", "2001:db8:0:a/64", "2001:db8:0/48"],
  ["2001:db8::a:1:2:3:4", "2001:db8:0:a/64", "2001:db8:0/48"],
  ["fe80::1%eth0", "fe80:0:0:0/64", "fe80:0:0/48"],
  ["::1", "0:0:0:0/64", "0:0:0/48"],
])("%s is the address %s in the network %s", (ip, address, network) => {
  expect(placeOf(ip)).toEqual({ address, network });
});
