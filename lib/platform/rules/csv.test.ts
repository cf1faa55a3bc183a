import { expect, test } from "vitest";
import { csvRows } from "./csv";

test.each([
  ["=1+1", "'=1+1"],
  [" @SUM(A1)", "' @SUM(A1)"],
  ["-2+3", "'-2+3"],
  ["＝1", "'＝1"],
  ["UE;=1+1", `"UE;'=1+1"`],
  ['=A1,"b"', `"'=A1,""b"""`],
  ["two\nlines", '"two\nlines"'],
  ["L'Hospitalet-Ç ⚽", "L'Hospitalet-Ç ⚽"],
])("%j stays text in a spreadsheet", (typed, written) => {
  expect(csvRows([[typed, -3, undefined]])).toBe(`${written},-3,\r\n`);
});
