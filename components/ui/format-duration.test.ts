import { expect, test } from "vitest";
import { formatDuration, formatTimer, formatWait } from "./format-duration";

test.each([
  [-5000, "0 s", "0 s", "0:00"],
  [1, "1 s", "1 s", "0:01"],
  [59_001, "1 min 00 s", "1 min", "1:00"],
  [3_599_000, "59 min 59 s", "59 min 59 s", "59:59"],
  [3_900_000, "1 h 05 min", "1 h 05 min", "1 h 05 min"],
  [86_400_000, "1 d 0 h", "1 d", "1 d 0 h"],
  [183_600_000, "2 d 3 h", "2 d 3 h", "2 d 3 h"],
])("%i ms reads %s as a wait, %s as a length and %s on a timer", (milliseconds, ...texts) => {
  expect([formatWait, formatDuration, formatTimer].map((format) => format(milliseconds))).toEqual(texts);
});
