import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { DAY, HOUR, worldInstant } from "@/lib/platform/rules/time";
import { BUILDING_KINDS } from "./buildings";
import { firstPlan, inventedPlan, type Plan } from "./plans";
import { collection, fill, hourlyOutput, projected } from "./production";
import { NO_STOCK, plus } from "./stock";

function groundOf({ tiles, buildings }: Plan) {
  const tills = buildings.map((building) => ({ ...building, takings: NO_STOCK, remainder: NO_STOCK, work: null }));
  return { tiles, buildings: tills, good: "coffee" as const, results: [], settledAt: worldInstant(0) };
}

const instant = fc.oneof(fc.nat(5000), fc.nat(13 * HOUR), fc.nat(7 * DAY));
const change = fc.record({
  at: instant,
  what: fc.constantFrom("upgrade", "collect", "win", "loss", "unpave"),
  kind: fc.constantFrom(...BUILDING_KINDS),
});

/** Lives a week. Each change settles first, as a command does, and so does each of `reads`, which change nothing. */
function live(seed: number, changes, reads: number[]) {
  let [ground, stock] = [groundOf(inventedPlan(seededRandom(seed))), NO_STOCK];
  const moments = [...changes, ...reads.map((at) => ({ at }))].sort((one, other) => one.at - other.at);
  for (const { at, what, kind } of moments) {
    ground = projected(ground, at);
    if (what === "upgrade") {
      ground.buildings = ground.buildings.map((one) => (one.kind === kind ? { ...one, level: one.level + 1 } : one));
    } else if (what === "collect") {
      const { hauls, total } = collection(ground.buildings, stock, 8000);
      stock = plus(stock, total);
      ground.buildings = hauls.map(({ building, left }) => ({ ...building, takings: left }));
    } else if (what === "unpave") ground.tiles = firstPlan().tiles;
    else if (what) ground.results = [...ground.results, what].slice(-5);
  }
  return { stock, ground };
}

test("production is the same however often it is settled, across upgrades, lost cobbles and full stores", () => {
  const scenario = [
    fc.nat(),
    fc.array(change, { maxLength: 8 }),
    fc.array(instant, { maxLength: 12 }),
    instant,
  ] as const;
  fc.assert(
    fc.property(...scenario, (seed, changes, reads, end) => {
      const untilEnd = changes.filter(({ at }) => at <= end);
      expect(live(seed, untilEnd, [...reads.filter((at) => at <= end), end])).toEqual(live(seed, untilEnd, [end]));
    }),
    { seed: 5, numRuns: 60 },
  );
});

test("a till filled every second holds, each hour, what one filled once does", () => {
  const [empty, hourly] = [
    { takings: NO_STOCK, remainder: NO_STOCK },
    { gold: 69, turkey: 7, coffee: 2066, corn: 0 },
  ];
  let till = empty;
  for (let second = 1; second <= 13 * 3600; second++) {
    till = fill(till, hourly, 1000);
    if (second % 3571 === 0) expect(till).toEqual(fill(empty, hourly, second * 1000));
  }
  expect(till.takings).toEqual({ gold: 69 * 12, turkey: 7 * 12, coffee: 2066 * 12, corn: 0 });
});

test("a full till keeps what it holds when its rate falls", () => {
  const till = { takings: { ...NO_STOCK, gold: 828 }, remainder: NO_STOCK };
  expect(fill(till, { ...NO_STOCK, gold: 60 }, DAY)).toEqual(till);
});

test.each([
  ["shop", 1, { gold: 60 }],
  ["shop", 2, { gold: 84 }],
  ["cafe", 1, { gold: 40 }],
  ["ticketOffice", 1, { gold: 50 }],
  ["sponsorBoards", 1, { gold: 40 }],
  ["allotment", 1, { coffee: 100, turkey: 20, corn: 20 }],
  ["allotment", 0, {}],
  ["gym", 5, {}],
] as const)("a %s at level %i makes %o an hour", (kind, level, made) => {
  expect(hourlyOutput(groundOf(firstPlan()), kind, level)).toEqual({ ...NO_STOCK, ...made });
});
