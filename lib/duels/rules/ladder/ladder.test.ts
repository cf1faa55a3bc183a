import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR, worldInstant } from "@/lib/platform/rules/time";
import { DIVISIONS } from "./balance";
import { challengesAt, fullAfterSpending } from "./challenges";
import { drawLeagues } from "./draw";
import { finishLeague, holdsLicence, NO_SCORE } from "./season";

const ids = (prefix: string, count: number) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
const draw = (counts: number[], computers: number) =>
  drawLeagues(
    counts.flatMap((count, index) =>
      ids(`p${index}-`, count).map((clubId) => ({ clubId, division: DIVISIONS[index] })),
    ),
    ids("c", computers),
  );
const sizes = (counts: number[], computers: number) => draw(counts, computers).map(({ clubIds }) => clubIds.length);
const built = (level: number) => ({ stadium: level, clinic: level, technicalOffice: level });
const league = (size: number, levels = built(10)) =>
  ids("p", size).map((clubId, index) => ({
    ...NO_SCORE,
    clubId,
    trophies: size - index,
    levels,
    isComputer: false,
    isFrozen: false,
  }));
const outcomes = (...args: Parameters<typeof finishLeague>) =>
  finishLeague(...args)
    .map(({ outcome }) => outcome[0])
    .join("");

test("computer clubs fill the spare places, and when they are few the smallest leagues get them", () => {
  expect(sizes([1], 60)).toEqual([20, 20, 20, 1]);
  expect(sizes([1, 1, 1, 1], 60)).toEqual([16, 16, 16, 16]);
  expect(sizes([15, 2], 5)).toEqual([15, 7]);
  expect(sizes([21], 0)).toEqual([11, 10]);
  expect(sizes([2401], 19)).toEqual(Array(121).fill(20));
});

test("every club is drawn once, in its own division, and no league passes twenty or lacks a club that waits", () => {
  const counts = fc.array(fc.nat(90), { minLength: 4, maxLength: 4 });
  const property = fc.property(counts, fc.nat(70), (people, computers) => {
    const leagues = draw(people, computers);
    const all = leagues.flatMap(({ clubIds }) => clubIds);
    expect([all.length, new Set(all).size]).toEqual(Array(2).fill(people.reduce((sum, n) => sum + n, computers)));
    const peopled = leagues.filter(({ clubIds }) => clubIds[0].startsWith("p"));
    for (const { division, clubIds } of leagues) {
      expect(clubIds.length).toBeLessThanOrEqual(20);
      expect(clubIds.filter((id) => id[0] === "p" && DIVISIONS[Number(id[1])] !== division)).toEqual([]);
    }
    if (peopled.length < leagues.length) expect(peopled.filter(({ clubIds }) => clubIds.length < 20)).toEqual([]);
  });
  fc.assert(property, { seed: 8, numRuns: 60 });
});

test("four go up and four go down, except out of the top and the bottom", () => {
  expect(outcomes("silver", league(20))).toBe("ppppssssssssssssrrrr");
  expect(outcomes("bronze", league(20))).toBe("ppppssssssssssssssss");
  expect(outcomes("platinum", league(20))).toBe("ssssssssssssssssrrrr");
  expect(outcomes("gold", league(5))).toBe("ppprr");
  expect(outcomes("gold", league(1))).toBe("p");
});

test("going up takes the licence and a score, and a league that nobody played moves nobody", () => {
  expect(outcomes("silver", league(8, built(4)))).toBe("uuuurrrr");
  const idle = league(8).map((club) => ({ ...club, trophies: 0 }));
  expect(outcomes("silver", idle)).toBe("ssssssss");
  expect(outcomes("silver", [{ ...idle[0], stars: 1 }, ...idle.slice(1)])).toBe("psssrrrr");
  expect(finishLeague("bronze", [{ ...league(1)[0], isFrozen: true }])).toMatchObject([
    { outcome: "stayed", gold: 0, packs: 0 },
  ]);
});

test.each([
  ["silver", 3],
  ["gold", 5],
  ["platinum", 8],
] as const)("the %s licence asks for all three buildings at level %i", (division, level) => {
  expect(holdsLicence(division, built(level))).toBe(true);
  for (const kind of Object.keys(built(0)))
    expect(holdsLicence(division, { ...built(10), [kind]: level - 1 })).toBe(false);
});

test("a club holds five challenges and regains one every two hours, however long it was away", () => {
  const start = worldInstant(500 * HOUR);
  let fullAt = 0;
  for (let spent = 0; spent < 5; spent++) fullAt = fullAfterSpending(fullAt, start);
  const heldAfter = (wait: number) => challengesAt(fullAt, worldInstant(start + wait)).held;
  expect([0, 2 * HOUR - 1, 2 * HOUR, 9 * HOUR, 10 * HOUR, 99 * HOUR].map(heldAfter)).toEqual([0, 0, 1, 4, 5, 5]);
  expect(challengesAt(fullAt, worldInstant(start + 3 * HOUR)).nextAt).toBe(start + 4 * HOUR);
});
