import { expect, test } from "vitest";
import { readAmount } from "./fields";

test("an amount may be typed with its thousands marked, but a fraction is never taken for one", () => {
  expect([" 1200 ", "1.200", "1,200", "1 200"].map((typed) => readAmount(typed))).toEqual(Array(4).fill(1200));
  expect(["", "0", "-5", "0.5", "1,20", "1e3", "1000001"].flatMap((typed) => readAmount(typed) ?? [])).toEqual([]);
});
