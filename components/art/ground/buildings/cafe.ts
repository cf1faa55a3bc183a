import { EMBLEMS } from "../maps/emblems";
import { GOLD, GREEN, type Material, PEACH, WHITE, WOOD } from "../kit/materials";
import { awning, balcony, casement, door, glass, lantern, sign } from "../kit/openings";
import { BOUGAINVILLEA, climber, foliage, orangeTree, palm, pine } from "../kit/plants";
import { doubled, fairyLights, flag, parasol, perch, picture, scatter, SENYERA } from "../kit/props";
import { chimney, flatRoof, pitchedRoof, scales, tiles } from "../kit/roofs";
import type { Sketch } from "../kit/sketch";
import { chequered, ledge, planks, plaster, post, railing, wall } from "../kit/walls";
import { type Looks, MIDDLE } from "./painter";

/** The café stands back, to leave room for its terrace. */
const BASE = 106;
const TILED = [chequered("red", "cream"), 8] as const;
const YELLOW: Material = ["tan", "ochre", "gold", "cream"];

function terrace(sketch: Sketch, x: number, width: number): void {
  sketch.rect(x, BASE - 2, width, 22, (column, y) =>
    y > 124 ? "bark" : column % 6 === 0 || y % 4 === 0 ? "tan" : chequered("sand", "peach", 1)(column / 6, y / 4),
  );
  sketch.lay();
}

function hatch(sketch: Sketch, x: number, width: number): void {
  sketch.rect(x, BASE - 23, width, 13, "umber").glow(x, BASE - 23, width, 13, "orange");
  for (let left = x + 2; left < x + width - 2; left += 3)
    sketch.rect(left, BASE - 16, 2, 4, left % 2 ? "jade" : "gold").dot(left, BASE - 17, "cream");
  sketch.inlay();
  ledge(sketch, x - 1, BASE - 11, width + 2, WOOD);
}

function pergola(sketch: Sketch, x: number, base: number, width: number): void {
  for (const left of [x + 1, x + width - 3]) post(sketch, left, base, 24, WOOD);
  sketch.rect(x - 1, base - 25, width + 2, 2, "tan");
  for (let left = x + 2; left < x + width; left += 6) sketch.rect(left, base - 38, 2, 16, "sand");
  for (let left = x + 4; left < x + width; left += 7) {
    foliage(sketch, left, base - 36, 5, 4);
    foliage(sketch, left - 1, base - 29 + (left % 3), 5, 4);
    sketch.stamp(["vVV", "VVV", ".V."], left - 2, base - 25, { V: "purple", v: "rose" });
  }
  sketch.cast(base, 24).hang(2);
}

export const cafe: Looks = [
  (sketch, { accent }) => {
    pine(sketch, 30, 62, 60);
    const bar = { x: 30, base: BASE, width: 72, height: 34, depth: 30 };
    terrace(sketch, 22, 86);
    wall(sketch, bar, planks(YELLOW), { plinth: [planks(accent), 8] });
    pitchedRoof(sketch, bar, tiles(), 12);
    chimney(sketch, 84, 52, 10);
    door(sketch, MIDDLE, BASE, { kind: "beads", leaf: accent, surround: WOOD });
    hatch(sketch, 77, 22);
    casement(sketch, 43, 83, { blind: GREEN, height: 11 });
    awning(sketch, 76, 74, 26, accent);
    picture(sketch, EMBLEMS.cup, MIDDLE + 1, 62).hang(2);
    sign(sketch, "BAR", MIDDLE, 63, accent);
    scatter(sketch, [
      ["crate", 110, 100],
      ["crate", 110, 95],
      ["butane", 118, 104],
      ["terrace", 93, 122],
      ["cat", 50, 112],
    ]);
    parasol(sketch, 26, 122, accent);
  },
  (sketch, { accent }) => {
    orangeTree(sketch, 110, 46);
    palm(sketch, 22, 52);
    terrace(sketch, 4, 120);
    const bar = { x: 16, base: BASE, width: 98, height: 38, depth: 42 };
    wall(sketch, bar, plaster(YELLOW), { plinth: TILED });
    pitchedRoof(sketch, bar, tiles(), 18);
    chimney(sketch, 88, 38);
    door(sketch, MIDDLE, BASE, { kind: "beads", leaf: accent, surround: WHITE });
    hatch(sketch, 80, 28);
    glass(sketch, 24, 82, 25, 14, { frame: "garnet", pane: [8, 13] });
    awning(sketch, 52, 72, 62, accent);
    picture(sketch, EMBLEMS.cup, MIDDLE + 1, 57).hang(2);
    sign(sketch, "BAR ESPORT", MIDDLE, 59, accent);
    scatter(sketch, [
      ["terrace", 26, 120],
      ["menu", 80, 122],
      ["crate", 120, 106],
    ]);
    pergola(sketch, 6, 124, 42);
    parasol(sketch, 104, 124, accent);
  },
  (sketch, { accent }) => {
    palm(sketch, 106, 42, 62);
    terrace(sketch, 3, 122);
    const annex = { x: 84, base: BASE, width: 38, height: 36, depth: 38 };
    wall(sketch, annex, plaster(WHITE), { plinth: TILED });
    flatRoof(sketch, annex, WHITE);
    parasol(sketch, 106, 60, accent);
    hatch(sketch, 90, 28);
    const bar = { x: 8, base: BASE, width: 78, height: 64, depth: 40 };
    wall(sketch, bar, plaster(YELLOW), { plinth: TILED, quoins: WHITE });
    pitchedRoof(sketch, bar, tiles(), 18);
    chimney(sketch, 18, 26);
    picture(sketch, doubled(EMBLEMS.cup), 52, 30).hang(3);
    for (const x of [25, 47, 69]) casement(sketch, x, 49, { shutters: GREEN, height: 15 });
    balcony(sketch, 15, 65, 64);
    door(sketch, MIDDLE, BASE, { kind: "glass", leaf: accent, surround: WHITE });
    glass(sketch, 18, 82, 33, 14, { frame: "garnet", pane: [8, 13] });
    awning(sketch, 52, 72, 69, accent);
    sign(sketch, "CAFE ESPORT", 47, 32, accent);
    climber(sketch, 83, 70, 26, 0, BOUGAINVILLEA);
    scatter(sketch, [
      ["terrace", 26, 120],
      ["menu", 80, 122],
    ]);
    pergola(sketch, 5, 124, 44);
    parasol(sketch, 106, 124, accent);
    perch(sketch, [["blackCat", 94, 68]]);
  },
  (sketch, { accent }) => {
    terrace(sketch, 2, 124);
    const salon = { x: 6, base: BASE, width: 116, height: 38, depth: 40 };
    wall(sketch, salon, plaster(PEACH), { plinth: TILED, quoins: WHITE });
    flatRoof(sketch, salon, WHITE);
    for (const x of [20, 108]) palm(sketch, x, 42, 50);
    const upper = { x: 32, base: 62, width: 64, height: 44, depth: 32 };
    wall(sketch, upper, plaster(YELLOW), { quoins: WHITE });
    pitchedRoof(sketch, upper, scales(GREEN), 16, WHITE);
    picture(sketch, doubled(EMBLEMS.cup), MIDDLE + 2, 0).hang(3);
    flag(sketch, 30, -12, 20, SENYERA);
    for (const x of [41, 57, 73]) glass(sketch, x, 38, 13, 22, { arch: true, pane: [6, 7] });
    sign(sketch, "GRAN CAFE", MIDDLE, 25, accent);
    for (const x of [18, 110]) parasol(sketch, x, 63, accent);
    railing(sketch, 6, 67, 116, "ink");
    for (const x of [14, 34, 78, 98]) glass(sketch, x, 81, 17, 18, { arch: true, frame: "garnet", pane: [8, 8] });
    door(sketch, MIDDLE, BASE, { kind: "glass", leaf: accent, surround: GOLD, width: 16 });
    awning(sketch, 8, 71, 112, accent);
    for (const x of [53, 75]) lantern(sketch, x, 88);
    for (const x of [18, 110]) parasol(sketch, x, 124, accent);
    scatter(sketch, [
      ["terrace", 43, 120],
      ["terrace", 86, 120],
    ]);
    for (const x of [3, 64]) fairyLights(sketch, [x + 2, 57, x + 59, 57]);
    climber(sketch, 94, 60, 36, -8, BOUGAINVILLEA);
  },
];
