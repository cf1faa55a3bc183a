import { expect, test } from "vitest";
import { managerName } from "./names";

test("a hundred computer clubs have a hundred coaches, in another order in each world", () => {
  const coachesOf = (seed) => Array.from({ length: 100 }, (_, number) => managerName(seed, number));
  expect(new Set(coachesOf("one")).size).toBe(100);
  expect(coachesOf("two")).not.toEqual(coachesOf("one"));
});
