import { expect, test } from "vitest";
import { Recent } from "./recent";

test("a full cache drops the entry that has gone unused longest", () => {
  const recent = new Recent<number>(2);
  recent.set("a", 0);
  recent.set("b", 1);
  recent.get("a");
  recent.set("c", 2);
  expect(["a", "b", "c"].map((key) => recent.get(key))).toEqual([0, undefined, 2]);
});
