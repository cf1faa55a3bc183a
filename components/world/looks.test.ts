import { expect, test } from "vitest";
import { DOT_SHAPES, RELATION_LOOKS } from "./looks";

test("each state of diplomacy has its own colour, and can be told without it by an icon and a shape", () => {
  expect(RELATION_LOOKS).toMatchObject({
    ally: { colour: "#4CAF50" },
    pact: { colour: "#FFC107" },
    neutral: { colour: "#9E9E9E" },
    enemy: { colour: "#F44336" },
  });
  const looks = Object.values(RELATION_LOOKS);
  expect(new Set(looks.map(({ icon }) => icon)).size).toBe(looks.length);
  expect(new Set(Object.values(DOT_SHAPES)).size).toBe(looks.length);
});
