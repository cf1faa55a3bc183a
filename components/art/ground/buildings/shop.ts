import { EMBLEMS } from "../maps/emblems";
import { PROPS } from "../maps/props";
import { GOLD, type Material, PEACH, SANDSTONE, WHITE, WOOD } from "../kit/materials";
import { awning, balcony, casement, door, glass, sign } from "../kit/openings";
import { bush, cypress, olive, orangeTree } from "../kit/plants";
import { banner, type Colours, doubled, flag, perch, picture, scatter, washingLine } from "../kit/props";
import { chimney, DOME, flatRoof, pitchedRoof, roundRoof, scales, tiles } from "../kit/roofs";
import type { Sketch } from "../kit/sketch";
import { chequered, ledge, masonry, planks, plaster, type Surface, wall } from "../kit/walls";
import { FRONT, type Looks, MIDDLE } from "./painter";

function display(sketch: Sketch, x: number, y: number, width: number, frame: Material, colours: Colours): void {
  glass(sketch, x, y, width, 16, { frame: frame[2], pane: [width, 16] });
  sketch.rect(x + 1, y + 4, width - 2, 11, (_, row) => (row > y + 12 ? "tan" : "peach"));
  sketch.glow(x + 1, y + 4, width - 2, 9, "gold");
  for (let left = x + 6; left < x + width - 4; left += 9) picture(sketch, PROPS.shirt, left, y + 12, colours);
  sketch.inlay();
}

/** A false front that climbs in steps to carry the shirt. */
function steppedFront(sketch: Sketch, foot: number, widths: readonly number[], face: Surface, trim: Material): void {
  widths.forEach((width, step) => {
    const [x, y] = [MIDDLE - width / 2, foot - (step + 1) * 7];
    sketch.rect(x, y, width, 7, face).rect(x - 1, y - 2, width + 2, 2, (_, row) => trim[row < y - 1 ? 3 : 2]);
  });
  sketch.cast(FRONT).hang(0);
}

function shirtRail(sketch: Sketch, x: number, base: number, colours: Colours): void {
  sketch.rect(x, base - 14, 22, 1, "mist").rect(x, base - 14, 1, 14, "stone");
  sketch
    .rect(x + 21, base - 14, 1, 14, "mist")
    .cast(base)
    .inlay();
  for (const left of [6, 11, 16]) picture(sketch, PROPS.shirt, x + left, base - 6, colours).stand(base);
}

export const shop: Looks = [
  (sketch, { colours, accent }) => {
    orangeTree(sketch, 106, 84);
    olive(sketch, 26, 66);
    const hut = { x: 30, base: FRONT, width: 68, height: 36, depth: 32 };
    wall(sketch, hut, planks(PEACH), { plinth: [planks(accent), 6] });
    pitchedRoof(sketch, hut, tiles());
    steppedFront(sketch, 85, [56, 40], planks(PEACH), accent);
    sign(sketch, "BOTIGA", MIDDLE, 74, accent);
    picture(sketch, EMBLEMS.jersey, MIDDLE, 68, colours).hang(2);
    door(sketch, MIDDLE, FRONT, { leaf: accent, surround: WOOD, kind: "glass" });
    for (const x of [33, 75]) display(sketch, x, 98, 21, accent, colours);
    awning(sketch, 30, 86, 68, accent);
    shirtRail(sketch, 4, 122, colours);
    scatter(sketch, [
      ["box", 108, 112],
      ["ballBag", 116, 122],
      ["menu", 84, 127],
      ["blackCat", 108, 103],
    ]);
  },
  (sketch, { colours, accent }) => {
    cypress(sketch, 14, 70, 54);
    orangeTree(sketch, 108, 52);
    const store = { x: 14, base: FRONT, width: 100, height: 40, depth: 44 };
    wall(sketch, store, plaster(WHITE), { plinth: [chequered("sea", "cream"), 6] });
    pitchedRoof(sketch, store, tiles(), 16);
    chimney(sketch, 88, 46);
    steppedFront(sketch, 81, [76, 68, 48, 32], plaster(WHITE), accent);
    sign(sketch, "BOTIGA", MIDDLE, 66, accent, 2);
    picture(sketch, EMBLEMS.jersey, MIDDLE, 62, colours).hang();
    door(sketch, MIDDLE, FRONT, { leaf: accent, kind: "glass" });
    for (const x of [20, 78]) display(sketch, x, 97, 30, accent, colours);
    awning(sketch, 16, 83, 96, accent);
    shirtRail(sketch, 3, 127, colours);
    scatter(sketch, [
      ["pot", 82, 127],
      ["oranges", 44, 127],
      ["bicycle", 112, 127],
    ]);
  },
  (sketch, { colours, accent }) => {
    const store = { x: 10, base: FRONT, width: 108, height: 66, depth: 46 };
    wall(sketch, store, plaster(WHITE), { plinth: [chequered("sea", "cream"), 6], quoins: SANDSTONE });
    flatRoof(sketch, store, WHITE);
    washingLine(sketch, 18, 26, 32, colours);
    perch(sketch, [
      ["pot", 106, 24],
      ["cooling", 92, 20],
      ["cat", 22, 50],
    ]);
    steppedFront(sketch, 55, [76, 68, 48], plaster(WHITE), accent);
    sign(sketch, "BOTIGA", MIDDLE, 39, accent, 2);
    picture(sketch, doubled(EMBLEMS.jersey), MIDDLE, 31, colours).hang(3);
    for (const x of [28, 52, 76, 100]) casement(sketch, x, 62, { shutters: accent, height: 15 });
    balcony(sketch, 41, 78, 46);
    door(sketch, MIDDLE, FRONT, { leaf: accent, kind: "glass", width: 16 });
    for (const x of [19, 79]) display(sketch, x, 97, 30, accent, colours);
    awning(sketch, 12, 84, 104, accent);
    shirtRail(sketch, 100, 127, colours);
    scatter(sketch, [
      ["pot", 47, 127],
      ["pot", 82, 127],
      ["moped", 16, 127],
    ]);
  },
  (sketch, { colours, accent }) => {
    const store = { x: 6, base: FRONT, width: 116, height: 88, depth: 36 };
    wall(sketch, store, plaster(WHITE), { plinth: [masonry(), 6], quoins: SANDSTONE });
    pitchedRoof(sketch, store, tiles(), 14);
    for (const x of [20, 108]) {
      roundRoof(sketch, { x, bottom: 28, radius: 15, height: 19 }, DOME, scales(accent));
      flag(sketch, x, 6, 26, colours, 11);
    }
    steppedFront(sketch, 34, [68, 64, 48], plaster(WHITE), GOLD);
    sign(sketch, "BOTIGA", MIDDLE, 19, accent, 2);
    picture(sketch, doubled(EMBLEMS.jersey), MIDDLE, 10, colours).hang(3);
    for (const x of [16, 52, 88]) {
      glass(sketch, x, 40, 25, 21, { arch: true, frame: "gold", pane: [6, 10] });
      display(sketch, x, 65, 25, GOLD, colours);
    }
    ledge(sketch, 6, 61, 116, SANDSTONE);
    for (const x of [46, 82]) banner(sketch, x, 42, 32, colours);
    door(sketch, MIDDLE, FRONT, { leaf: GOLD, kind: "glass", width: 20 });
    for (const x of [16, 82]) display(sketch, x, 97, 30, GOLD, colours);
    awning(sketch, 8, 85, 112, accent);
    for (const x of [14, 114]) bush(sketch, x, 127, "rose");
    scatter(sketch, [
      ["pot", 46, 127],
      ["pot", 83, 127],
    ]);
  },
];
