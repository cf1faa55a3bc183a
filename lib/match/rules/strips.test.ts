import fc from "fast-check";
import { expect, test } from "vitest";
import { KIT_COLOURS, KIT_PATTERNS, type Kit } from "@/lib/clubs/rules/kit";
import { kitsClash, stripsFor } from "./strips";

const colour = fc.constantFrom(...KIT_COLOURS);
const anyKit = fc.record({
  pattern: fc.constantFrom(...KIT_PATTERNS),
  primary: colour,
  secondary: colour,
  shorts: colour,
});
const reds: Kit = { pattern: "plain", primary: "red", secondary: "white", shorts: "white" };

test("visitors keep a kit that does not clash", () => {
  const blues: Kit = { ...reds, primary: "blue" };
  expect(stripsFor(reds, blues).away.outfield).toEqual(blues);
});

test("visitors in garnet change into their second colour at a ground that plays in red", () => {
  expect(stripsFor(reds, { ...reds, primary: "garnet", secondary: "sky" }).away.outfield.primary).toBe("sky");
});

test("whatever two clubs wear, the hosts keep their kit, the sides differ and each keeper has his own colour", () => {
  fc.assert(
    fc.property(anyKit, anyKit, (hosts, visitors) => {
      const { home, away } = stripsFor(hosts, visitors);
      expect(home.outfield).toEqual(hosts);
      expect(kitsClash(home.outfield, away.outfield)).toBe(false);
      expect(new Set([home.outfield, away.outfield, home.keeper, away.keeper].map((kit) => kit.primary)).size).toBe(4);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
