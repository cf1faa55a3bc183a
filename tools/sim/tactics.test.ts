import { expect, test } from "vitest";
import { middleOf } from "@/lib/squad/rules/balance";
import { DEFAULT_INSTRUCTIONS, type Instructions } from "@/lib/squad/rules/instructions";
import { trial } from "./tactics";

const MATCHES = 50;
/** The aim is 60%, which only `sim tactics` plays enough matches to hold a tactic to. This allows for chance. */
const RUNAWAY = 75;

const shareOfPoints = trial("dominance", middleOf("quarta"));

// prettier-ignore
const SUSPECTS: Record<string, Partial<Instructions>> = {
  "the best that the search found": {
    mentality: "attacking", passing: "short", onWinning: "counter",
    line: "high", pressing: "low", onLosing: "drop", aggressive: true,
  },
  "everything turned up": {
    mentality: "attacking", passing: "direct", tempo: "high", onWinning: "counter",
    line: "high", pressing: "high", onLosing: "press", aggressive: true,
  },
  "everything turned down": {
    mentality: "cautious", passing: "short", tempo: "low", onWinning: "hold",
    line: "low", pressing: "low", onLosing: "drop", wasteTime: true,
  },
};

// Half of a varied field would share any one unfair instruction, and so hide it.
test.each(Object.entries(SUSPECTS))("%s doesn't run away from the usual instructions", (name, instructions) => {
  expect(shareOfPoints({ ...DEFAULT_INSTRUCTIONS, ...instructions }, name, MATCHES, DEFAULT_INSTRUCTIONS)).toBeLessThan(
    RUNAWAY,
  );
});
