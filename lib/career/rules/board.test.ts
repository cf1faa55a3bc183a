import { expect, test } from "vitest";
import { boardAfterSummer, judgeWeek, NEW_BOARD, predictedPoints, type Board } from "./board";

const quiet = { authority: 50, overBudget: false };
const at = (confidence: number): Board => ({ ...NEW_BOARD, confidence });
const play = (board: Board, points: number) => judgeWeek(board, { ...quiet, match: { points, predicted: 1.5 } });

function underUltimatum(...points: number[]) {
  return points.reduce((last, won) => play(last.board, won), play(at(20), 0));
}

test("confidence starts at 60 and moves by four times the surprise", () => {
  expect([0, 1, 3].map((points) => play(NEW_BOARD, points).board.confidence)).toEqual([54, 58, 66]);
  expect([play(at(99), 3).board.confidence, play(at(1), 0).board.confidence]).toEqual([100, 0]);
});

test.each([
  [35, false, 60],
  [34, false, 58],
  [35, true, 58],
  [34, true, 56],
])("a week with authority %d and over budget %s leaves it at %d", (authority, overBudget, confidence) => {
  expect(judgeWeek(NEW_BOARD, { authority, overBudget }).board.confidence).toBe(confidence);
});

test("more is expected of a stronger squad, and at home", () => {
  const expected = [
    predictedPoints(60, 70, false, "quarta"),
    predictedPoints(65, 65, false, "quarta"),
    predictedPoints(65, 65, true, "quarta"),
  ];
  expect(expected).toEqual([...expected].sort((one, other) => one - other));
  expect(predictedPoints(100, 5, true, "quarta")).toBeCloseTo(3);
});

test("the president warns under 30, however it got there, and demands four points from three matches under 15", () => {
  expect([play(at(36), 0).news, play(at(35), 0).news, play(at(29), 0).news]).toEqual(["calm", "warned", "warned"]);
  expect(underUltimatum()).toMatchObject({ news: "ultimatum", board: { ultimatum: { points: 4, matches: 3 } } });
});

test.each([
  [[3, 1], "reprieved"],
  [[0, 1, 3], "reprieved"],
  [[0, 0], "calm"],
  [[1, 1, 1], "sacked"],
  [[3, 0, 0], "sacked"],
])("after the ultimatum, %j ends in: %s", (points, news) => {
  expect(underUltimatum(...points).news).toBe(news);
});

test("a friendly doesn't use up the ultimatum", () => {
  expect(judgeWeek(underUltimatum().board, quiet).board.ultimatum).toEqual({ points: 4, matches: 3 });
});

test("the caretaker isn't judged, and the next coach starts afresh", () => {
  const { board } = underUltimatum(0, 0, 0);
  expect(play(board, 3)).toEqual({ board, news: "calm" });
  expect(boardAfterSummer(board, "stayed")).toEqual(NEW_BOARD);
});

test("the board expects less of the same advantage in the Lliga Elit, where the engine gives it fewer wins", () => {
  const tenBetter = (division) =>
    (predictedPoints(80, 70, true, division) + predictedPoints(80, 70, false, division)) / 2;
  expect([tenBetter("quarta"), tenBetter("elit")]).toEqual([expect.closeTo(2.41, 1), expect.closeTo(2.19, 1)]);
});
