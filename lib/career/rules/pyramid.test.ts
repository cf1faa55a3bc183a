import { expect, test } from "vitest";
import { FINAL, SEMI_FINALS } from "./calendar";
import { divisionAfter, finishOf, playOffTies } from "./pyramid";

const ranking = [..."ABCDEFGHIJKL"];
const ties = (...args: Parameters<typeof playOffTies>) => playOffTies(...args).map(({ home, away }) => home + away);

test("second to fifth play off, always at the better-placed ground", () => {
  expect(ties("quarta", SEMI_FINALS, ranking, [])).toEqual(["BE", "CD"]);
  expect(ties("quarta", FINAL, ranking, ["E", "C"])).toEqual(["CE"]);
});

test("the Lliga Elit has no play-offs", () => {
  expect(ties("elit", SEMI_FINALS, ranking, [])).toEqual([]);
});

test.each([
  ["quarta", 1, false, "tercera"],
  ["quarta", 2, false, "quarta"],
  ["quarta", 5, true, "tercera"],
  ["quarta", 12, false, "quarta"],
  ["tercera", 10, false, "tercera"],
  ["tercera", 11, false, "quarta"],
  ["elit", 1, false, "elit"],
  ["elit", 12, false, "primera"],
] as const)("in the %s, place %d (play-offs won: %s) leads to the %s", (division, position, won, next) => {
  expect(divisionAfter(division, finishOf(division, position, won))).toBe(next);
});
