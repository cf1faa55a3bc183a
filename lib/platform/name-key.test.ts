import { expect, test } from "vitest";
import { nameKey } from "./name-key";

test.each([
  ["an accent", "Odín"],
  ["a separate accent", "Odi\u0301n"],
  ["spaces", " o din "],
  ["full-width letters", "ＯＤＩＮ"],
  ["mathematical letters", "𝐎𝐝𝐢𝐧"],
  ["Cyrillic look-alikes", "\u041Ed\u0456n"],
  ["Greek look-alikes", "\u039FD\u0399\u039D"],
  ["a dotless i", "odın"],
  ["invisible marks", "O\u200Bd\u00ADi\u200Fn\u3164"],
])("a name written with %s is the same name", (_how, name) => {
  expect(nameKey(name)).toBe(nameKey("odin"));
});

test.each([
  ["Team 1", "Team I"],
  ["Ali", "All"],
  ["Corn", "Com"],
  ["Спартак", "Динамо"],
  ["北京", "上海"],
])("%s and %s are different names", (one, other) => {
  expect(nameKey(one)).not.toBe(nameKey(other));
});

test("case is ignored beyond the Latin alphabet too", () => {
  expect(nameKey("СПАРТАК")).toBe(nameKey("спартак"));
});
