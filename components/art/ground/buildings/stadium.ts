import { EMBLEMS } from "../maps/emblems";
import { BLUE, CLAY, GARNET, GOLD, GREEN, type Material, NAVY, SANDSTONE, STEEL, WHITE } from "../kit/materials";
import { door, glass, lantern, sign } from "../kit/openings";
import { bush, cypress, olive, palm, pine } from "../kit/plants";
import { banner, type Colours, doubled, flag, perch, picture, scatter, SENYERA } from "../kit/props";
import { glazing, pitchedRoof, roundRoof, scales, sheeting, SPIRE, tiles } from "../kit/roofs";
import type { Sketch } from "../kit/sketch";
import { bricks, ledge, masonry, plaster, post, type Surface, wall } from "../kit/walls";
import type { Looks } from "./painter";
import { CENTRE, dugout, endStand, floodlight, pitch, regulars, standRoof, terracing } from "./stadium-parts";

const BASE = 250;

/** The painted iron rail that every village ground has. */
function rail(sketch: Sketch, x: number, base: number, width: number): void {
  sketch.rect(x, base - 8, width + 2, 1, "cream");
  for (let left = x; left <= x + width; left += width / 6) sketch.rect(left, base - 7, 1, 7, "linen");
  sketch.stand(base);
}

function boards(sketch: Sketch, y: number): void {
  sign(sketch, "FORN DE PA", 54, y, GOLD);
  sign(sketch, "VINS PUIG", 204, y, GARNET);
}

function dugouts(sketch: Sketch, roof: Material): void {
  for (const x of [86, 140]) dugout(sketch, x, 93, roof);
}

function frontWall(sketch: Sketch, height: number, face: Surface, coping: Material): void {
  const block = { x: 4, base: BASE - 3, width: 248, height, depth: 0 };
  wall(sketch, block, face, { plinth: [masonry(), 4] });
  pitchedRoof(sketch, { ...block, x: 6, width: 244, depth: 9 }, tiles(coping), 0, coping);
}

function gatehouse(sketch: Sketch, width: number, height: number, face: Surface, colours: Colours): void {
  const block = { x: CENTRE - width / 2, base: BASE, width, height, depth: 13 };
  wall(sketch, block, face, { plinth: [masonry(), 5], quoins: SANDSTONE });
  pitchedRoof(sketch, block, tiles(), 8);
  door(sketch, CENTRE, BASE, { leaf: GREEN, arch: true, width: 22, height: 22 });
  for (const side of [-1, 1]) lantern(sketch, CENTRE + side * 19, BASE - 20);
  picture(sketch, EMBLEMS.crest, CENTRE, BASE - height + 2, colours).hang();
}

function arcade(sketch: Sketch, colours: Colours): void {
  for (const side of [-1, 1])
    for (let out = 48; out < 120; out += 22) {
      glass(sketch, CENTRE + side * out - 6, 229, 13, 14, { arch: true, frame: "linen", pane: [4, 7] });
      if (out < 110) banner(sketch, CENTRE + side * (out + 11), 228, 15, colours);
    }
}

export const stadium: Looks = [
  (sketch, { colours, accent, isPacked }) => {
    pine(sketch, 32, 58, 64);
    pine(sketch, 222, 50, 58, -3);
    cypress(sketch, 196, 40);
    const stand = { x: 62, base: 72, width: 132, steps: 4 };
    const top = terracing(sketch, stand, colours[0]);
    flag(sketch, 64, top + 2, 28, colours);
    flag(sketch, 191, top + 2, 28, SENYERA);
    sign(sketch, "CAMP MUNICIPAL", CENTRE, top - 7, accent);
    regulars(sketch, stand, 4, colours, isPacked);
    perch(sketch, [["cat", 160, 68]]);
    pitch(sketch, 1);
    boards(sketch, 78);
    dugouts(sketch, colours[0]);
    for (const x of [20, 236]) floodlight(sketch, x, 104, 56, 2);
    scatter(sketch, [
      ...[0, 1, 2, 3, 4].map((at) => ["cone", 146 + at * 10, 178 + (at % 2) * 8] as const),
      ["ball", 138, 184],
      ["ballBag", 78, 96],
      ["cooler", 178, 95],
      ["tyres", 16, 190],
    ]);
    for (const x of [28, 148]) rail(sketch, x, 224, 78);
    olive(sketch, 232, 246);
    bush(sketch, 18, 240, "rose");
    for (const x of [109, 144]) post(sketch, x, BASE, 30, WHITE, 4);
    sign(sketch, "BENVINGUTS", CENTRE, 216, accent);
    scatter(sketch, [
      ["bench", 70, 242],
      ["moped", 170, 246],
      ["crate", 88, 244],
    ]);
  },
  (sketch, { colours, accent, isPacked }) => {
    pine(sketch, 28, 44, 62);
    for (const x of [228, 242]) cypress(sketch, x, x - 180, 56);
    const stand = { x: 46, base: 74, width: 164, steps: 5, seats: colours };
    terracing(sketch, stand);
    standRoof(sketch, stand, 30, 0, tiles(), accent);
    for (const x of [48, 206]) flag(sketch, x, 8, 24, x < 99 ? colours : SENYERA);
    sign(sketch, "CAMP MUNICIPAL", CENTRE, 22, WHITE);
    regulars(sketch, stand, 6, colours, isPacked);
    pitch(sketch, 0.26);
    boards(sketch, 78);
    dugouts(sketch, colours[0]);
    for (const x of [16, 240]) for (const base of [100, 222]) floodlight(sketch, x, base, 66, 3);
    scatter(sketch, [
      ["ballBag", 78, 96],
      ["ball", 150, 160],
    ]);
    frontWall(sketch, 18, plaster(WHITE, 0.2), CLAY);
    sign(sketch, "TALLER ROCA", 54, 233, NAVY);
    sign(sketch, "CAL PEP", 200, 233, GREEN);
    gatehouse(sketch, 52, 30, plaster(WHITE), colours);
    scatter(sketch, [["moped", 170, 254]]);
  },
  (sketch, { colours, accent, isPacked }) => {
    for (const x of [14, 242]) floodlight(sketch, x, 70, 82, 4);
    const stand = { x: 28, base: 74, width: 200, steps: 7, seats: colours };
    terracing(sketch, stand);
    standRoof(sketch, stand, 20, 10, sheeting(WHITE), colours[0]);
    for (const x of [44, 86, 168, 208])
      flag(sketch, x, Math.abs(x - CENTRE) > 60 ? -4 : -10, 20, x % 4 ? SENYERA : colours);
    sign(sketch, "ESTADI", CENTRE, -2, accent, 2);
    regulars(sketch, stand, 9, colours, isPacked);
    pitch(sketch, 0);
    boards(sketch, 77);
    dugouts(sketch, BLUE);
    for (const side of [-1, 1]) endStand(sketch, side, 100, 214, colours);
    for (const x of [14, 242]) floodlight(sketch, x, 228, 76, 4);
    frontWall(sketch, 24, bricks(), STEEL);
    arcade(sketch, colours);
    gatehouse(sketch, 64, 34, bricks(), colours);
    scatter(sketch, [["ball", 128, 153]]);
  },
  (sketch, { colours, accent, isPacked }) => {
    const stand = { x: 8, base: 74, width: 240, steps: 9, seats: colours };
    terracing(sketch, stand);
    glass(sketch, 44, 26, 169, 10, { pane: [8, 9] });
    ledge(sketch, 10, 37, 236, GOLD);
    standRoof(sketch, stand, 14, 22, glazing("cream"), colours[0]);
    picture(sketch, doubled(EMBLEMS.crest), CENTRE, -6, colours).hang(2);
    sign(sketch, "GRAN ESTADI", CENTRE, -4, accent, 2);
    for (const x of [44, 76, 176, 208])
      flag(sketch, x, Math.abs(x - 126) > 60 ? -14 : -20, 14, x > 99 ? SENYERA : colours);
    regulars(sketch, stand, 14, colours, isPacked);
    pitch(sketch, 0);
    boards(sketch, 77);
    dugouts(sketch, GOLD);
    for (const x of [14, 242]) floodlight(sketch, x, 84, 96, 5);
    for (const side of [-1, 1]) endStand(sketch, side, 92, 220, colours);
    for (const x of [14, 242]) floodlight(sketch, x, 230, 84, 5);
    frontWall(sketch, 26, masonry(WHITE), colours[0]);
    arcade(sketch, colours);
    gatehouse(sketch, 56, 36, masonry(WHITE), colours);
    for (const x of [94, 162]) {
      wall(sketch, { x: x - 9, base: BASE + 2, width: 18, height: 42, depth: 0 }, masonry(WHITE));
      roundRoof(sketch, { x, bottom: 208, radius: 12, height: 18 }, SPIRE, scales(GOLD));
      banner(sketch, x, 218, 24, colours);
    }
    picture(sketch, EMBLEMS.trophy, CENTRE, 203).hang();
    for (const x of [40, 216]) palm(sketch, x, 254, 50);
    scatter(sketch, [["ball", 128, 153]]);
  },
];
