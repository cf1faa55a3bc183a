import { expect, test } from "vitest";
import { estimate, type Reading } from "./statistics";

test("half of a hundred tosses is 50%, with a standard error of 5", () => {
  const { value, error } = estimate(Array.from({ length: 100 }, (_, toss): Reading => [toss % 2, 0.01]));
  expect(value).toBeCloseTo(50);
  expect(error).toBeCloseTo(5);
});

test("a percentage weighs each match by its attempts, and no attempts at all give 0", () => {
  const oneInOne: Reading = [1, 0.01];
  const noneInNine: Reading = [0, 0.09];
  expect(estimate([oneInOne, noneInNine]).value).toBeCloseTo(10);
  expect(estimate([[0, 0]])).toEqual({ value: 0, error: 0 });
});
