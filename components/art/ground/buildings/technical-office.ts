import { EMBLEMS } from "../maps/emblems";
import { CONCRETE, GOLD, type Material, PEACH, SANDSTONE, STEEL, WHITE, WOOD } from "../kit/materials";
import { casement, door, glass, lantern, sign } from "../kit/openings";
import { bush, climber, cypress, hedge, olive, pine } from "../kit/plants";
import { doubled, flag, perch, picture, scatter } from "../kit/props";
import { DOME, flatRoof, pitchedRoof, roundRoof, scales, sheeting, solarPanels } from "../kit/roofs";
import type { Sketch } from "../kit/sketch";
import { lattice, masonry, plaster, post, ribbed, wall } from "../kit/walls";
import { FRONT, type Looks, MIDDLE } from "./painter";

const NOUGHT = [".#.", "#.#", ".#."];
const CROSS = ["#.#", ".#.", "#.#"];

/** A blackboard with Sunday's move on it. */
function blackboard(sketch: Sketch, x: number, y: number, width: number, height: number): Sketch {
  const at = (across: number, down: number): [number, number] => [
    Math.round(x + width * across),
    Math.round(y + height * down),
  ];
  sketch.rect(x - 1, y - 1, width + 2, height + 3, "sand").rect(x, y, width, height, "forest");
  sketch.line(...at(0.5, 0), ...at(0.5, 0.95), "pine").rect(x + 2, y + height, 4, 1, "cream");
  for (const place of [at(0.1, 0.15), at(0.15, 0.65)]) sketch.stamp(NOUGHT, ...place, { "#": "cream" });
  for (const place of [at(0.42, 0.2), at(0.72, 0.65)]) sketch.stamp(CROSS, ...place, { "#": "coral" });
  sketch.line(...at(0.32, 0.75), ...at(0.55, 0.65), "gold").line(...at(0.55, 0.65), ...at(0.84, 0.2), "gold");
  const [tipX, tipY] = at(0.84, 0.2);
  return sketch.stamp(["###", "..#", "..#"], tipX - 2, tipY, { "#": "gold" });
}

function mast(sketch: Sketch, x: number, base: number, height: number): void {
  lattice(sketch, x, base, height, 6, 1);
  const top = base - height;
  sketch.rect(x - 5, top + 6, 10, 1, "cream").rect(x - 3, top + 2, 6, 1, "cream");
  sketch
    .rect(x - 1, top - 2, 2, 3, "red")
    .glow(x - 1, top - 2, 2, 3, "coral")
    .hang(0);
}

function dormer(sketch: Sketch, x: number, base: number, accent: Material): void {
  sketch.rect(x - 7, base - 13, 15, 13, "cream");
  for (let row = 0; row < 7; row++)
    sketch.rect(x - row - 2, base - 19 + row, row * 2 + 5, 1, (column) => accent[column < x ? 2 : 3]);
  sketch.hang(1);
  glass(sketch, x - 4, base - 10, 9, 9);
}

export const technicalOffice: Looks = [
  (sketch, { accent }) => {
    olive(sketch, 30, 68);
    mast(sketch, 104, 92, 62);
    const cabin = { x: 30, base: FRONT, width: 68, height: 32, depth: 30 };
    wall(sketch, cabin, ribbed(CONCRETE), { plinth: [ribbed(accent), 6] });
    pitchedRoof(sketch, cabin, sheeting(accent), 0, STEEL);
    picture(sketch, EMBLEMS.dish, 42, 72).hang(2);
    door(sketch, MIDDLE, FRONT, { leaf: accent, surround: STEEL });
    for (const x of [35, 78]) glass(sketch, x, 98, 15, 11);
    sign(sketch, "TACTICA", MIDDLE + 2, 81, WHITE);
    for (const x of [102, 120]) post(sketch, x, 125, 10, WOOD);
    blackboard(sketch, 100, 102, 24, 15).stand(125);
    scatter(sketch, [
      ["camera", 20, 120],
      ["cone", 10, 125],
      ["ball", 44, 127],
    ]);
  },
  (sketch, { accent }) => {
    pine(sketch, 32, 50, 56);
    mast(sketch, 112, 84, 82);
    const office = { x: 16, base: FRONT, width: 94, height: 38, depth: 42 };
    wall(sketch, office, plaster(PEACH), { plinth: [masonry(), 5], quoins: WHITE });
    pitchedRoof(sketch, office, scales(accent), 14, STEEL);
    for (const x of [42, 86]) dormer(sketch, x, 76, accent);
    picture(sketch, EMBLEMS.dish, MIDDLE, 50).hang(2);
    door(sketch, MIDDLE, FRONT, { leaf: accent, surround: WHITE });
    blackboard(sketch, 22, 93, 28, 18).hang();
    casement(sketch, 91, 95, { shutters: accent, flowers: "gold" });
    sign(sketch, "TACTICA", MIDDLE, 84, accent);
    bush(sketch, 116, 124);
    scatter(sketch, [
      ["camera", 9, 122],
      ["bicycle", 92, 127],
    ]);
  },
  (sketch, { accent }) => {
    mast(sketch, 110, 60, 84);
    const annex = { x: 92, base: 114, width: 31, height: 34, depth: 34 };
    wall(sketch, annex, plaster(WHITE));
    flatRoof(sketch, annex, WHITE, STEEL);
    picture(sketch, doubled(EMBLEMS.dish), 112, 72).hang(2);
    glass(sketch, 103, 88, 17, 16);
    const office = { x: 8, base: FRONT, width: 90, height: 66, depth: 42 };
    wall(sketch, office, plaster(PEACH), { plinth: [masonry(), 6], quoins: WHITE });
    pitchedRoof(sketch, office, scales(accent), 14, STEEL);
    for (const x of [30, 53, 76]) dormer(sketch, x, 48, accent);
    perch(sketch, [["aerial", 34, 18]]);
    blackboard(sketch, 32, 61, 42, 22).hang();
    for (const x of [21, 85]) casement(sketch, x, 64, { blind: accent, height: 15 });
    for (const x of [24, 41, 85]) casement(sketch, x, 97, { blind: accent, flowers: "gold" });
    door(sketch, MIDDLE, FRONT, { leaf: accent, surround: WHITE, kind: "glass" });
    sign(sketch, "TACTICA", MIDDLE, 86, accent);
    climber(sketch, 10, FRONT, 44, 0);
    scatter(sketch, [
      ["moped", 112, 126],
      ["camera", 98, 127],
    ]);
  },
  (sketch, { accent, colours }) => {
    mast(sketch, 114, 40, 70);
    cypress(sketch, 9, 30, 52);
    const office = { x: 5, base: 116, width: 118, height: 66, depth: 40 };
    wall(sketch, office, plaster(PEACH), { plinth: [masonry(), 6], quoins: WHITE });
    flatRoof(sketch, office, accent, STEEL);
    for (const y of [19, 32]) solarPanels(sketch, 11, y, 2);
    picture(sketch, doubled(EMBLEMS.dish), 108, 42).hang(2);
    for (const x of [13, 94]) for (const y of [59, 87]) glass(sketch, x, y, 22, 19, { frame: "navy", pane: [7, 9] });
    const tower = { x: 38, base: FRONT, width: 52, height: 98, depth: 0 };
    wall(sketch, tower, plaster(WHITE), { plinth: [masonry(), 6], quoins: SANDSTONE });
    roundRoof(sketch, { x: MIDDLE, bottom: 18, radius: 30, height: 36 }, DOME, scales(accent));
    for (let step = 0; step < 22; step++)
      sketch.rect(
        72 + step,
        -3 - step * 0.6,
        1,
        step > 14 ? 7 : 5,
        (_, y) => GOLD[y < -2 - step * 0.6 ? 3 : step % 7 ? 2 : 1],
      );
    sketch.hang(2);
    flag(sketch, 8, 48, 52, colours);
    glass(sketch, 46, 32, 37, 17, { frame: "navy", pane: [6, 16] });
    blackboard(sketch, 43, 55, 42, 24).hang();
    door(sketch, MIDDLE, FRONT, { leaf: accent, surround: GOLD, kind: "glass", width: 18 });
    sign(sketch, "TACTICA", MIDDLE, 84, accent);
    for (const x of [48, 80]) lantern(sketch, x, 100);
    for (const x of [3, 89]) hedge(sketch, x, 126, 36);
  },
];
