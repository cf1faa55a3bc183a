import { expect, test } from "vitest";
import { mean } from "./numbers";
import { seededRandom } from "./random";

const draw = (count: number, next: () => number) => Array.from({ length: count }, next);

test("one seed always gives one stream, and its neighbour another", () => {
  expect(draw(5, seededRandom("world", 1).next)).toEqual(draw(5, seededRandom("world", 1).next));
  expect(draw(5, seededRandom("world", 1).next)).not.toEqual(draw(5, seededRandom("world", 2).next));
});

test("the first draws of seeds in a row are spread evenly", () => {
  const tenths = Array.from({ length: 5000 }, (_, seed) => seededRandom(seed).int(0, 9));
  for (let tenth = 0; tenth < 10; tenth++) {
    expect(Math.abs(tenths.filter((drawn) => drawn === tenth).length - 500)).toBeLessThan(80);
  }
});

test("the bell has the mean and deviation asked for", () => {
  const random = seededRandom("bell");
  const values = draw(20_000, () => random.normal(10, 2));
  expect(mean(values)).toBeCloseTo(10, 1);
  expect(Math.sqrt(mean(values.map((value) => (value - 10) ** 2)))).toBeCloseTo(2, 1);
});

test("a shuffle keeps every item and reaches every order", () => {
  const random = seededRandom("deal");
  const orders = new Set(Array.from({ length: 100 }, () => random.shuffle(["a", "b", "c"]).join("")));
  expect([...orders].sort()).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
});
