import { expect, test } from "vitest";
import { countIn } from "./draft";

test.each([
  ["", 0],
  [" 12 ", 12],
  ["1,200", 1200],
  ["1.200", 1200],
  ["1 200", 1200],
  ["1.5", null],
  ["-5", null],
  ["1e3", null],
  ["ten", null],
  ["99999999999999999999", null],
])("a count typed as %j is %j", (typed, count) => {
  expect(countIn(typed)).toBe(count);
});
