import { expect, test } from "vitest";
import { Pixels } from "@/components/art/pixels";
import { drawTemplate, fitFaults, misfits } from "./template";

function faultsOfBlock(x: number, y: number, width: number, height: number) {
  const pixels = new Pixels(300, 300).rect(x + 50, y + 50, width, height, "red");
  return fitFaults({ pixels, anchorX: 50, anchorY: 50 }, drawTemplate(4));
}

test("a block that fills one unit and its headroom fits", () => {
  expect(faultsOfBlock(0, -36, 128, 164)).toEqual([]);
});

test.each([
  ["left", [-1, 0, 128, 128], "-1,0"],
  ["right", [0, 0, 129, 128], "128,0"],
  ["top", [0, -37, 128, 165], "0,-37"],
  ["bottom", [0, 0, 128, 129], "0,128"],
] as const)("one pixel too many at the %s is refused", (_, [x, y, width, height], place) => {
  expect(faultsOfBlock(x, y, width, height)).toEqual([`leaves its template at ${place}`]);
});

test("a sprite drawn at too small a scale is refused", () => {
  expect(faultsOfBlock(40, 80, 48, 48)).toEqual(["covers less than a quarter of its footprint"]);
});

test("a sprite that stands back from its doorway is refused", () => {
  expect(faultsOfBlock(0, 0, 128, 100)).toEqual(["does not reach its doorway"]);
});

test("every building fits the template of its footprint", () => {
  expect(misfits()).toEqual([]);
});
