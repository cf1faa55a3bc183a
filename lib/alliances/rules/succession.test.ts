import { expect, test } from "vitest";
import { DAY } from "@/lib/platform/rules/time";
import { heir, successor } from "./succession";

const NOW = 100 * DAY;
const ABSENT = { seenAt: NOW - 14 * DAY };

/** Members in the order that they joined. */
const members = (...list) =>
  list.map(([role, rest], index) => ({ clubId: index, role, joinedAt: index, seenAt: NOW, population: 10, ...rest }));

test.each([
  ["a Thane ahead of a Hirdman who joined earlier", [["jarl"], ["hirdman"], ["thane"]], 2],
  ["the longer-serving Thane, however small", [["jarl"], ["thane"], ["thane", { population: 99 }]], 1],
  ["a Hirdman ahead of a larger Karl", [["jarl"], ["karl", { population: 99 }], ["hirdman"]], 2],
  ["the largest Karl", [["jarl"], ["karl"], ["karl", { population: 11 }]], 2],
  ["the longer-serving of two equal Karls", [["jarl"], ["karl"], ["karl"]], 1],
  ["a Karl ahead of a banned Thane", [["jarl"], ["thane", { isBanned: true }], ["karl"]], 2],
  ["a Karl ahead of an absent Thane", [["jarl"], ["thane", ABSENT], ["karl"]], 2],
  ["a Thane who is a moment short of absent", [["jarl"], ["thane", { seenAt: ABSENT.seenAt + 1 }], ["karl"]], 1],
])("the successor is %s", (_who, list, expected) => {
  expect(successor(members(...list), NOW).clubId).toBe(expected);
});

test("when everyone is absent nobody succeeds, unless the Jarl leaves", () => {
  const absent = members(["jarl"], ["karl", ABSENT], ["hirdman", ABSENT]);
  expect(successor(absent, NOW)).toBeUndefined();
  expect(heir(absent, NOW).role).toBe("hirdman");
});
