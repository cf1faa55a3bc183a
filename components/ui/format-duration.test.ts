import { expect, test } from "vitest";
import { formatDuration } from "./format-duration";

test.each([
  [-5000, "0:00"],
  [1, "0:01"],
  [59_001, "1:00"],
  [3_599_000, "59:59"],
  [3_900_000, "1 h 05 min"],
  [86_400_000, "1 d 0 h"],
  [183_600_000, "2 d 3 h"],
])("a wait of %i ms reads %s", (milliseconds, text) => {
  expect(formatDuration(milliseconds)).toBe(text);
});
