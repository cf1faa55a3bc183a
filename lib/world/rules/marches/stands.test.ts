import fc from "fast-check";
import { expect, test } from "vitest";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { HOUR } from "@/lib/platform/rules/time";
import { drifters } from "../supporters/hunger";
import { priceOf, recruitingTime } from "../supporters/recruiting";
import {
  headcount,
  SUPPORTER_KINDS,
  together,
  troopsFrom,
  troopsOf,
  upkeepOf,
  worthOf,
  type Troops,
} from "../supporters/troops";
import { shareLoot } from "./shares";
import { battlePoints, contest } from "./stands";
import { journeyTime } from "./travel";

const duel = (visitors: Partial<Troops>, hosts: Partial<Troops>, stadium = 0, bonus = 0) =>
  contest({ attackers: [{ troops: troopsOf(visitors), bonus }], defenders: [{ troops: troopsOf(hosts) }], stadium });

const anyTroops = fc
  .array(fc.nat(300), { minLength: 8, maxLength: 8 })
  .map((counts) => troopsFrom((_, at) => counts[at]));
const anySide = fc.array(anyTroops, { minLength: 1, maxLength: 5 });
const SEEDED = { seed: 8, numRuns: 200 };
const sum = (figures: number[]) => figures.reduce((all, figure) => all + figure, 0);

test("four times the strength loses a ninth, and the weaker side eight ninths", () => {
  // 3,960 against 49 × 20 + 10 = 990, so x is 1/8.
  const { working, attackers, defenders } = duel({ regulars: 99 }, { regulars: 49 });
  expect(working).toMatchObject({ attack: 3960, defence: 990, winner: "attackers" });
  expect(attackers[0]).toMatchObject({ left: { regulars: 88 }, hoarse: { regulars: 9 }, gone: { regulars: 2 } });
  expect(defenders[0]).toMatchObject({ left: { regulars: 5 }, hoarse: { regulars: 9 }, gone: { regulars: 35 } });
  expect([attackers[0].points, defenders[0].points]).toEqual([35 * 24, 2 * 24]);
});

test("the defence is weighted by the attack that comes on foot and on wheels", () => {
  const { working } = duel({ oldGuard: 5, scooterCrew: 6 }, { stewards: 100 });
  expect(working.onFoot).toBe(0.25);
  expect(working.defence).toBe(100 * (45 * 0.25 + 80 * 0.75) + 10);
});

test.each([
  [9, 5, 0.4],
  [10, 5, 0.32],
  [29, 5, 0.24],
  [500, 5, 0],
])("%i Brass Bands leave Stadium %i a bonus of %f", (brassBand, stadium, bonus) => {
  expect(duel({ brassBand }, {}, stadium).working.defence).toBeCloseTo(10 * (1 + bonus));
});

test("a dead heat goes to the hosts, unless the visitors are at war with them", () => {
  expect(duel({ regulars: 10 }, { stewards: 6, regulars: 6 }).working).toMatchObject({
    attack: 400,
    defence: 400,
    winner: "defenders",
  });
  expect(duel({ regulars: 10 }, { stewards: 6, regulars: 6 }, 0, 0.1).working.winner).toBe("attackers");
});

test("beating 25 Stewards gives 1,050 points", () => {
  expect(battlePoints(troopsOf({ stewards: 25 }))).toBe(1050);
});

test("everyone is accounted for, and a side fares the same however it is split into parties", () => {
  const property = fc.property(anySide, anySide, fc.nat(10), (visitors, hosts, stadium) => {
    const play = (attackers: Troops[], defenders: Troops[]) =>
      contest({
        attackers: attackers.map((troops) => ({ troops, bonus: 0 })),
        defenders: defenders.map((troops) => ({ troops })),
        stadium,
      });
    const [split, whole] = [play(visitors, hosts), play([together(visitors)], [together(hosts)])];
    for (const side of ["attackers", "defenders"] as const) {
      for (const { troops, left, hoarse, gone } of split[side]) {
        expect(together([left, hoarse, gone])).toEqual(troops);
        expect(Math.min(...[left, hoarse, gone].flatMap(Object.values))).toBeGreaterThanOrEqual(0);
      }
      expect(together(split[side].map(({ gone }) => gone))).toEqual(whole[side][0].gone);
      expect(sum(split[side].map(({ points }) => points))).toBe(whole[side][0].points);
    }
  });
  fc.assert(property, SEEDED);
});

test("loot is shared to the last unit, and nobody gets more than they can carry", () => {
  const carries = fc.array(fc.nat(2000), { minLength: 1, maxLength: 6 });
  const property = fc.property(carries, fc.nat(100), (room, percent) => {
    const quarter = Math.floor((sum(room) * percent) / 400);
    const shares = shareLoot({ gold: quarter, turkey: quarter, coffee: quarter, corn: quarter }, room);
    for (const resource of RESOURCES) expect(sum(shares.map((share) => share[resource]))).toBe(quarter);
    shares.forEach((share, at) => expect(sum(Object.values(share))).toBeLessThanOrEqual(room[at]));
  });
  fc.assert(property, SEEDED);
});

test("a journey goes at the pace of the slowest", () => {
  const time = (troops: Partial<Troops>) => journeyTime({ x: 0, y: 0 }, { x: 21, y: -28 }, troopsOf(troops)) / HOUR;
  expect([time({ scooterCrew: 9 }), time({ scooterCrew: 9, drummers: 1 })]).toEqual([2.5, 7]);
});

test.each(SUPPORTER_KINDS)("%s cost 40% gold and 20% of each good, and take a second a unit at first", (kind) => {
  const cost = worthOf(troopsOf({ [kind]: 1 }));
  expect(priceOf(kind, 5)).toEqual({ gold: 2 * cost, turkey: cost, coffee: cost, corn: cost });
  expect(recruitingTime(kind, 1)).toBe(cost * 1000);
  expect(recruitingTime(kind, 2)).toBeLessThan(cost * 1000);
});

test("hunger always takes someone, never more than a group has, and Dealmakers last", () => {
  const property = fc.property(anySide, fc.integer({ min: 1, max: 100 }), (groups, percent) => {
    const all = together(groups);
    fc.pre(headcount(all) > all.dealmaker);
    const leaving = drifters(groups, Math.ceil((upkeepOf(all) * percent) / 100));
    expect(headcount(together(leaving))).toBeGreaterThan(0);
    expect(together(leaving).dealmaker).toBe(0);
    leaving.forEach((gone, at) =>
      SUPPORTER_KINDS.forEach((kind) => expect(gone[kind]).toBeLessThanOrEqual(groups[at][kind])),
    );
  });
  fc.assert(property, SEEDED);
  expect(drifters([troopsOf({ dealmaker: 30 })], 20)).toEqual([troopsOf({ dealmaker: 2 })]);
});
