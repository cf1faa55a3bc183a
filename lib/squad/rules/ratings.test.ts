import { expect, test } from "vitest";
import { attributesFrom } from "./attributes";
import { neighbours, positionFit, POSITIONS } from "./positions";
import { bestPosition, effectiveAttributes, positionRating, stars, type Rated } from "./ratings";
import { weightsOf } from "./weights";

const rightBack: Rated = { position: "RB", secondaryPositions: [], attributes: attributesFrom(() => 12) };

test.each(POSITIONS)("the weights of %s add up to 100", (position) => {
  expect(Object.values(weightsOf(position)).reduce((sum, weight) => sum + weight)).toBe(100);
});

test.each([
  ["RB", "natural", 65],
  ["CB", "near", 60],
  ["LB", "near", 60],
  ["ST", "foreign", 50],
  ["GK", "foreign", 50],
] as const)("a right back with 12 in everything finds %s %s, and rates %d there", (position, fit, rating) => {
  expect(positionFit(rightBack, position)).toBe(fit);
  expect(positionRating(rightBack, position)).toBe(rating);
});

test("a secondary position is natural too, and brings its own neighbours", () => {
  const versatile = { ...rightBack, secondaryPositions: ["RWB"] } as const;
  expect([positionFit(versatile, "RWB"), positionFit(versatile, "RW")]).toEqual(["natural", "near"]);
});

test("the keeper has no neighbour, and the left mirrors the right", () => {
  expect(neighbours("GK")).toEqual([]);
  for (const right of POSITIONS.filter((position) => position.startsWith("R"))) {
    const left = POSITIONS.find((position) => position === right.replace("R", "L")) ?? right;
    expect(neighbours(right).map((position) => position.replace(/^R/, "L"))).toEqual(neighbours(left));
  }
});

test("a keeper heads and is rated with keeper aerial, and his aerial reach counts for nothing", () => {
  const keeper = (aerialReach: number): Rated => ({
    ...rightBack,
    position: "GK",
    attributes: { ...rightBack.attributes, aerialReach, keeperAerial: 16 },
  });
  expect(effectiveAttributes(keeper(1), "GK").aerialReach).toBe(16);
  expect([positionRating(keeper(1), "CB"), positionRating(keeper(20), "CB")]).toEqual([53.75, 53.75]);
});

test("a position moves only the attributes it weighs, and never outside 1 to 20", () => {
  expect(effectiveAttributes(rightBack, "ST")).toMatchObject({ finishing: 10, tackling: 12, setPieces: 12 });
  expect(effectiveAttributes({ ...rightBack, attributes: attributesFrom(() => 20) }, "RB").pace).toBe(20);
  expect(effectiveAttributes({ ...rightBack, attributes: attributesFrom(() => 1) }, "ST").pace).toBe(1);
});

test("a right back who can only shoot is at his best up front", () => {
  const attributes = attributesFrom((name) => (["finishing", "aerialReach"].includes(name) ? 20 : 3));
  expect(bestPosition({ ...rightBack, secondaryPositions: ["ST"], attributes }).position).toBe("ST");
});

test("half a star comes at each of 58, 63, 67, 71, 75, 79, 83 and 87", () => {
  expect([5, 57.9, 58, 62.9, 63, 67, 71, 75, 79, 83, 87, 100].map(stars)).toEqual([
    1, 1, 1.5, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5,
  ]);
});
