import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR, hoursAndMinutes, realInstant, worldInstant } from "./time";
import { nextStretch, toReal, toWorld, type Timeline } from "./timeline";

const START = realInstant(1_900_000_000_000);
const speed = fc.constantFrom(0.01, 0.7, 1, 1.1, 3, 100, 100_000);
const timelines = fc.tuple(speed, fc.array(fc.tuple(fc.nat(1e8), speed), { maxLength: 4 })).map(([first, changes]) => {
  let timeline: Timeline = [{ realStart: START, worldStart: worldInstant(0), speed: first }];
  let now = START;
  for (const [wait, next] of changes) {
    now = realInstant(now + wait);
    timeline = [...timeline, nextStretch(timeline, now, next)];
  }
  return timeline;
});

test("an hour at speed 1 and an hour at speed 10 make eleven hours of world time", () => {
  const slow: Timeline = [{ realStart: START, worldStart: worldInstant(0), speed: 1 }];
  const timeline: Timeline = [...slow, nextStretch(slow, realInstant(START + HOUR), 10)];
  expect(toWorld(timeline, realInstant(START + HOUR))).toBe(HOUR);
  expect(toWorld(timeline, realInstant(START + 2 * HOUR))).toBe(11 * HOUR);
  expect(toReal(timeline, worldInstant(11 * HOUR))).toBe(START + 2 * HOUR);
});

test("world time never runs backwards, however the speed changes", () => {
  fc.assert(
    fc.property(timelines, fc.nat(5e8), fc.nat(5e8), (timeline, at, later) => {
      const before = toWorld(timeline, realInstant(START + at));
      expect(toWorld(timeline, realInstant(START + at + later))).toBeGreaterThanOrEqual(before);
    }),
    { seed: 1 },
  );
});

test("what is due on the world clock is never due early on the real one", () => {
  fc.assert(
    fc.property(timelines, fc.integer({ min: 1, max: 1e9 }), (timeline, due) => {
      const real = toReal(timeline, worldInstant(due));
      expect(toWorld(timeline, real)).toBeGreaterThanOrEqual(due);
      expect(toWorld(timeline, realInstant(real - 2))).toBeLessThan(due);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test("a wait is rounded up to the minute", () => {
  expect(hoursAndMinutes(24 * HOUR - 1)).toEqual({ hours: 24, minutes: 0 });
  expect(hoursAndMinutes(1)).toEqual({ hours: 0, minutes: 1 });
});
