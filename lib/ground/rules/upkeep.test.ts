import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { DAY, HOUR, worldInstant } from "@/lib/platform/rules/time";
import { foodLastsUntil, foodOf } from "./larder";
import { firstPlan, inventedPlan, type Plan } from "./plans";
import { collection, hourlyOutput, projected } from "./production";
import { NO_STOCK, plus } from "./stock";

function groundOf({ tiles, buildings }: Plan, coffee: number, modifiers = {}) {
  return {
    tiles,
    good: "coffee" as const,
    results: [],
    settledAt: worldInstant(0),
    buildings: buildings.map((building) => ({ ...building, takings: NO_STOCK, remainder: NO_STOCK, work: null })),
    stock: { ...NO_STOCK, coffee },
    modifiers: { rights: 100, bonuses: NO_STOCK, upkeep: 0, frozenBy: [], ...modifiers },
  };
}

const waiting = ({ buildings }, kind: string) => buildings.find((building) => building.kind === kind).takings;

// A fast world's instants are not whole milliseconds.
const instant = fc.oneof(fc.nat(5000), fc.nat(13 * HOUR), fc.nat(3 * DAY)).map((time) => time * 1.25);
const percent = fc.constantFrom(0, 25, 50, 75);
const change = fc.oneof(
  { weight: 3, arbitrary: fc.record({ upkeep: fc.oneof(fc.nat(300), fc.nat(4000)) }) },
  fc.record({ rights: fc.constantFrom(100, 125, 160, 200) }),
  fc.record({ bonuses: fc.record({ gold: percent, turkey: percent, coffee: percent, corn: percent }) }),
  fc.record({ frozenBy: fc.subarray(["holiday", "ban"]) }),
  fc.constantFrom("collect", "spend"),
);

/** Each change settles first, as a command does, and so does each of `reads`, which change nothing. */
function live(start, changes, reads: number[]) {
  let ground = start;
  for (const { at, change } of [...changes, ...reads.map((at) => ({ at }))].sort((one, other) => one.at - other.at)) {
    ground = projected(ground, at);
    expect(Math.min(ground.stock.coffee, waiting(ground, "allotment").coffee)).toBeGreaterThanOrEqual(0);
    if (change === "collect") {
      const { hauls, total } = collection(ground.buildings, ground.stock, 8000);
      const buildings = hauls.map(({ building, left }) => ({ ...building, takings: left }));
      ground = { ...ground, buildings, stock: plus(ground.stock, total) };
    } else if (change === "spend") ground = { ...ground, stock: { ...ground.stock, coffee: ground.stock.coffee >> 1 } };
    else ground = { ...ground, modifiers: { ...ground.modifiers, ...change } };
  }
  return ground;
}

test("with upkeep, rights, bonuses and freezes, a ground holds the same whether it is read once or often", () => {
  const changes = fc.array(fc.record({ at: instant, change }), { minLength: 2, maxLength: 10 });
  const reads = fc.array(instant, { minLength: 5, maxLength: 20 });
  fc.assert(
    fc.property(fc.nat(), fc.nat(20_000), changes, reads, (seed, coffee, changes, reads) => {
      const start = groundOf(inventedPlan(seededRandom(seed)), coffee);
      const end = Math.max(...reads, ...changes.map(({ at }) => at));
      expect(live(start, changes, [...reads, end])).toEqual(live(start, changes, [end]));
    }),
    { seed: 8, numRuns: 60 },
  );
});

test("the food is down to a level at the instant foretold, and not before", () => {
  fc.assert(
    fc.property(fc.integer({ min: 101, max: 5000 }), fc.nat(500), fc.nat(9000), (upkeep, level, more) => {
      const ground = groundOf(firstPlan(), level + 1 + more, { upkeep });
      const at = foodLastsUntil(ground, level);
      expect(foodLastsUntil(projected(ground, at), level)).toBe(at);
      expect(foodOf(projected(ground, at))).toBeLessThanOrEqual(level);
      expect(foodLastsUntil(projected(ground, worldInstant(at - 1)), level)).toBe(at);
    }),
    { seed: 8, numRuns: 50 },
  );
});

test("a club away for a week whose Allotment covers its supporters has its whole store and a full till", () => {
  const ground = groundOf(firstPlan(), 500, { upkeep: 90 });
  expect(foodLastsUntil(ground, 0)).toBeNull();
  expect(waiting(projected(ground, worldInstant(DAY)), "allotment").coffee).toBe(240);
  const later = projected(ground, worldInstant(7 * DAY));
  expect([later.stock.coffee, waiting(later, "allotment").coffee]).toEqual([500, 1200]);
});

test("supporters who eat more than is grown finish the till, then the store, and leave it at zero", () => {
  const idle = projected(groundOf(firstPlan(), 500), worldInstant(2 * HOUR));
  const hungry = { ...idle, modifiers: { ...idle.modifiers, upkeep: 200 } };
  const held = (hour: number) => {
    const later = projected(hungry, worldInstant(hour * HOUR));
    return [waiting(later, "allotment").coffee, later.stock.coffee];
  };
  expect([3, 5, 9, 168].map((hour) => held(hour).join())).toEqual(["100,500", "0,400", "0,0", "0,0"]);
  expect(foodLastsUntil(hungry, 0)).toBe(9 * HOUR);
});

test("rights multiply the Sponsor Boards alone, landmarks their own resource, and a frozen ground stands still", () => {
  const ground = groundOf(firstPlan(), 500, { rights: 160, bonuses: { ...NO_STOCK, gold: 25, corn: 50 } });
  expect(hourlyOutput(ground, "sponsorBoards", 1).gold).toBe(80);
  expect(hourlyOutput(ground, "shop", 1).gold).toBe(75);
  expect(hourlyOutput(ground, "allotment", 1)).toEqual({ gold: 0, turkey: 20, coffee: 100, corn: 30 });
  const frozen = groundOf(firstPlan(), 500, { upkeep: 900, frozenBy: ["ban"] });
  expect(projected(frozen, worldInstant(DAY))).toEqual({ ...frozen, settledAt: DAY });
  expect(foodLastsUntil(frozen, 0)).toBeNull();
});
