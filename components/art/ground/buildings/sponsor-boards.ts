import type { PixelMap } from "../../pixels";
import { EMBLEMS } from "../maps/emblems";
import { BLUE, GARNET, GOLD, GREEN, type Material, NAVY, PEACH, WHITE, WOOD } from "../kit/materials";
import { door, glass, sign, write } from "../kit/openings";
import { bush, cypress, hedge, olive, palm } from "../kit/plants";
import { doubled, fairyLights, flag, perch, picture, scatter } from "../kit/props";
import { flatRoof } from "../kit/roofs";
import type { Sketch } from "../kit/sketch";
import { lattice, plaster, post, railing, wall, wrap } from "../kit/walls";
import { FRONT, type Looks, MIDDLE } from "./painter";

interface Advert {
  readonly lines: readonly [string, string];
  readonly emblem: PixelMap;
  readonly paper: Material;
}

const BAKERY: Advert = { lines: ["FORN", "DE PA"], emblem: EMBLEMS.loaf, paper: PEACH };
const WINE: Advert = { lines: ["VINS", "PUIG"], emblem: EMBLEMS.bottle, paper: GARNET };
const BEACH: Advert = { lines: ["COSTA", "BRAVA"], emblem: EMBLEMS.sun, paper: BLUE };

/** A poster in a frame, at `size` 1 (48 × 24) or 2 (96 × 44). */
function poster(sketch: Sketch, x: number, y: number, base: number, advert: Advert, frame: Material, size = 1): void {
  const [width, height, { lines, emblem, paper }] = [48 * size, 20 * size + 4, advert];
  const [left, sunX, sunY] = [x - width / 2, x - 13 * size, y + height / 2];
  sketch.rect(left, y - 2, width, height + 2, (column, row) => frame[row < y ? 3 : column === left ? 1 : 2]);
  const rays = (column: number, row: number): (typeof paper)[0] => {
    const isRay = wrap(Math.atan2(row - sunY, column - sunX) * 2.55, 2) < 1 && column < x - 3 * size;
    return paper[row === y + 2 ? 0 : isRay ? 1 : 2];
  };
  sketch.rect(left + 2, y + 2, width - 4, height - 4, rays);
  const ink = paper === PEACH ? "garnet" : "cream";
  lines.forEach((line, at) => write(sketch, line, x + 10 * size, y + 2 + (4 + at * 7) * size, ink, size));
  sketch.stand(base);
  picture(sketch, size > 1 ? doubled(emblem) : emblem, sunX, Math.round(sunY + (emblem.length * size) / 2)).hang(0);
}

function hoarding(sketch: Sketch, x: number, base: number, legs: number, advert: Advert, frame: Material): void {
  sketch.line(x - 16, base - 3, x + 15, base - legs, "bark").line(x + 15, base - 3, x - 16, base - legs, "tan");
  sketch.cast(base).inlay();
  for (const left of [x - 18, x + 15]) post(sketch, left, base, legs, WOOD, 3);
  poster(sketch, x, base - legs - 24, base, advert, frame);
}

/** The big one: steel legs, a catwalk and a row of lamps. */
function billboard(sketch: Sketch, base: number, legs: number, advert: Advert, frame: Material): void {
  const top = base - legs - 44;
  for (const x of [30, MIDDLE, 98]) lattice(sketch, x, base, legs, 5, 4);
  poster(sketch, MIDDLE, top, base, advert, frame, 2);
  sketch.rect(13, base - legs + 2, 102, 2, "mist").stand(base);
  railing(sketch, 13, base - legs + 2, 102, "slate", 4);
  for (const x of [28, 52, 76, 100]) {
    sketch.rect(x, top - 6, 1, 4, "stone").rect(x - 3, top - 3, 7, 2, "slate");
    sketch.rect(x - 2, top - 1, 5, 1, "cream").glow(x - 2, top - 1, 5, 1, "cream");
    sketch.hang(0).lamp(x, top + 16, 26);
  }
}

export const sponsorBoards: Looks = [
  (sketch, { accent }) => {
    olive(sketch, 26, 66);
    hoarding(sketch, 88, 88, 20, WINE, accent);
    hoarding(sketch, 42, 114, 16, BAKERY, accent);
    perch(sketch, [["pigeon", 100, 42]]);
    bush(sketch, 110, 104, "rose");
    sign(sketch, "CAL PEP", 96, 114, GREEN);
    scatter(sketch, [
      ["butane", 68, 122],
      ["cat", 22, 124],
    ]);
  },
  (sketch, { accent }) => {
    cypress(sketch, 16, 64);
    cypress(sketch, 112, 60, 54);
    hoarding(sketch, MIDDLE, 72, 28, BEACH, accent);
    hoarding(sketch, 30, 110, 16, BAKERY, accent);
    hoarding(sketch, 98, 110, 16, WINE, accent);
    perch(sketch, [["pigeon", 76, 18]]);
    sign(sketch, "TALLER ROCA", 30, 116, NAVY);
    sign(sketch, "CAL PEP", 104, 116, GREEN);
    bush(sketch, MIDDLE, 104, "rose");
    scatter(sketch, [["moped", 72, 125]]);
  },
  (sketch, { accent }) => {
    billboard(sketch, 84, 30, BEACH, accent);
    hoarding(sketch, 28, 116, 14, BAKERY, WHITE);
    hoarding(sketch, 100, 116, 14, WINE, WHITE);
    perch(sketch, [["blackCat", 40, 77]]);
    for (const x of [3, 77]) hedge(sketch, x, 126, 48);
    scatter(sketch, [["bench", MIDDLE, 108]]);
  },
  (sketch, { accent, colours }) => {
    for (const x of [19, 109]) palm(sketch, x, 78, 50);
    const studio = { x: 30, base: FRONT, width: 68, height: 38, depth: 32 };
    wall(sketch, studio, plaster(WHITE), { plinth: [plaster(accent), 5] });
    flatRoof(sketch, studio, WHITE);
    billboard(sketch, 70, 40, BEACH, GOLD);
    for (const x of [16, 111]) flag(sketch, x, -14, 18, colours, 12);
    fairyLights(sketch, [14, 34, 114, 34]);
    door(sketch, MIDDLE, FRONT, { kind: "glass", leaf: accent, surround: GOLD });
    glass(sketch, 36, 85, 57, 8, { frame: "slate", pane: [8, 8] });
    sign(sketch, "CANAL", MIDDLE, 66, NAVY, 2);
    hoarding(sketch, 26, 122, 8, BAKERY, accent);
    hoarding(sketch, 102, 122, 8, WINE, accent);
    for (const x of [2, 78]) hedge(sketch, x, 127, 48);
  },
];
