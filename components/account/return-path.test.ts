import { expect, test } from "vitest";
import { onTheWayTo, returnPath } from "./return-path";

test("a path on this site is kept, with its query", () => {
  expect(returnPath("/trade/tables/abc?seat=2")).toBe("/trade/tables/abc?seat=2");
});

test.each([
  "https://elsewhere.test",
  "//elsewhere.test",
  "/\\elsewhere.test",
  "/\t/elsewhere.test",
  "/.//elsewhere.test",
  "javascript:alert(1)",
  "//",
  "",
])("%j is not somewhere to return to", (asked) => {
  expect(returnPath(asked)).toBeUndefined();
});

test("a destination survives being carried through a step", () => {
  const step = new URL(onTheWayTo("/found", "/alliance?search=a&b=c"), "http://here.invalid");
  expect(step.searchParams.get("next")).toBe("/alliance?search=a&b=c");
});
