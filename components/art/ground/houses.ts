import { BLUE, GARNET, GOLD, GREEN, PEACH, SANDSTONE, WHITE, WOOD } from "./kit/materials";
import { awning, balcony, casement, clock, door, glass, lantern, sign } from "./kit/openings";
import { BOUGAINVILLEA, climber } from "./kit/plants";
import { perch, scatter } from "./kit/props";
import { chimney, endOnRoof, GABLE, pitchedRoof, tiles } from "./kit/roofs";
import { ledge, masonry, plaster, wall } from "./kit/walls";
import { standing } from "./scenery";
import type { Scenery } from "./sprite";

const HOUSES = [
  { face: plaster(WHITE, 0.2), paint: BLUE, height: 52, trade: "" },
  { face: plaster(PEACH), paint: GREEN, height: 34, trade: "FORN" },
  { face: masonry(), paint: WOOD, height: 54, trade: "" },
  { face: plaster(WHITE), paint: GARNET, height: 58, trade: "BAR PEP" },
  { face: plaster(SANDSTONE, 0.2), paint: GREEN, height: 32, trade: "" },
] as const;
export const HOUSE_VARIANTS = HOUSES.length;

/** A house of the village across the road, two tiles wide. */
export function drawHouse(variant: number): Scenery {
  const { face, paint, height, trade } = HOUSES[variant] ?? HOUSES[0];
  return standing(84, 108, (sketch) => {
    const block = { x: -32, base: 0, width: 64, height, depth: 30 };
    wall(sketch, block, face, { plinth: [masonry(), 5] });
    pitchedRoof(sketch, block, tiles(), variant % 2 ? 0 : 9);
    if (variant % 2) chimney(sketch, 12, -height - 16);
    else perch(sketch, [["aerial", -10, -height - 22]]);
    door(sketch, -14, 0, { leaf: paint, arch: !trade, kind: trade ? "beads" : "boards", width: 12, height: 19 });
    casement(sketch, 14, -21, { shutters: paint, flowers: "red" });
    if (height > 40) {
      for (const x of [-14, 14]) casement(sketch, x, -height + 9, { blind: paint });
      balcony(sketch, -23, -height + 24, 18);
    }
    if (trade && height > 40) awning(sketch, 2, -30, 26, paint);
    if (trade) sign(sketch, trade, -12, -32, variant > 1 ? paint : GOLD);
    else climber(sketch, 29, 0, height - 8, -14, BOUGAINVILLEA);
    scatter(sketch, [[trade ? "table" : "geranium", 2, 2]]);
  });
}

export function drawChurch(): Scenery {
  return standing(116, 128, (sketch) => {
    const tower = { x: 22, base: -4, width: 28, height: 96, depth: 18 };
    wall(sketch, tower, masonry());
    pitchedRoof(sketch, tower, tiles(), 15);
    glass(sketch, 31, -92, 11, 15, { arch: true, frame: "sand", pane: [10, 14] });
    perch(sketch, [["bell", 36, -80]]);
    ledge(sketch, 22, -74, 28, SANDSTONE);
    clock(sketch, 36, -61, 6);
    const [nave, face] = [{ x: -48, base: 0, width: 70, height: 44, depth: 34 }, masonry(PEACH)];
    wall(sketch, nave, face, { quoins: SANDSTONE });
    endOnRoof(sketch, nave, { profile: GABLE, rise: 18, covering: tiles(), face, trim: SANDSTONE });
    door(sketch, -13, 0, { arch: true, width: 18, height: 25 });
    glass(sketch, -18, -50, 11, 13, { arch: true });
    for (const x of [-34, 8]) lantern(sketch, x, -24);
  });
}
