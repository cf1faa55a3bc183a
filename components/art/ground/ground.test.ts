import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILDING_KINDS } from "@/lib/ground/rules/buildings";
import type { Pixels } from "../pixels";
import { drawBuilding } from "./building";
import { everyBuilding, SAMPLE_KIT } from "./catalogue";
import { drawLamp } from "./scenery";
import { SIGNATURES } from "./signatures";
import { drawTerrain } from "./terrain";

const fingerprint = ({ data }: Pixels) => createHash("sha1").update(data).digest("hex");

test("no two looks are alike, and the allotment shows each good", () => {
  const all = everyBuilding();
  expect(new Set(all.map(({ scenery }) => fingerprint(scenery.pixels))).size).toBe(all.length);
});

test("each building has an accent of its own, and its silhouette is in the manual", () => {
  const manual = readFileSync("docs/ground.md", "utf8");
  expect(new Set(BUILDING_KINDS.map((kind) => SIGNATURES[kind].accent[2])).size).toBe(BUILDING_KINDS.length);
  expect(Object.values(SIGNATURES).filter(({ silhouette }) => !manual.includes(silhouette))).toEqual([]);
});

test.each([0, 1, 2, 3] as const)("the stadium's look %i wears the club's kit and has floodlights", (look) => {
  const stadium = { kind: "stadium", look, good: "corn", kit: SAMPLE_KIT } as const;
  const [blue, green] = [drawBuilding(stadium), drawBuilding({ ...stadium, kit: { ...SAMPLE_KIT, primary: "green" } })];
  expect(fingerprint(blue.pixels)).not.toBe(fingerprint(green.pixels));
  expect(blue.lights.filter(({ kind }) => kind === "flood").length).toBeGreaterThanOrEqual(2);
});

test("a shadow falls to the left, and further in a low sun", () => {
  const [noon, dusk] = [drawLamp().shadow(), drawLamp().shadow(1.6)];
  expect(noon.pixels.width - noon.anchorX).toBeLessThan(5);
  expect(noon.anchorX).toBeGreaterThan(15);
  expect(dusk.anchorX).toBeGreaterThan(noon.anchorX * 2);
});

test("terrain drawn in two blocks joins without a seam", () => {
  const tileAt = (column: number, row: number) => ((column + row) % 3 ? "dirt" : "cobbles");
  const draw = (row: number, rows: number) =>
    Buffer.from(drawTerrain(tileAt, { column: -2, row, columns: 5, rows }).data);
  expect(Buffer.concat([draw(-1, 2), draw(1, 2)]).equals(draw(-1, 4))).toBe(true);
});
