import { EMBLEMS } from "../maps/emblems";
import { BLUE, CONCRETE, IRON, type Material, STEEL, WHITE } from "../kit/materials";
import { door, glass, lantern, sign } from "../kit/openings";
import { bush, cypress, olive, palm, pine } from "../kit/plants";
import { banner, doubled, flag, perch, picture, scatter } from "../kit/props";
import { type Covering, endOnRoof, flatRoof, glazing, sheeting, solarPanels, VAULT } from "../kit/roofs";
import type { Sketch } from "../kit/sketch";
import { type Block, bricks, ledge, plaster, post, ribbed, type Surface, wall, wrap } from "../kit/walls";
import { FRONT, type Looks, MIDDLE } from "./painter";

function hall(sketch: Sketch, block: Block, face: Surface, covering: Covering, trim: Material): void {
  wall(sketch, block, face, { plinth: [bricks(), 6] });
  endOnRoof(sketch, block, { profile: VAULT, rise: Math.round(block.width * 0.3), covering, face, trim, eaves: 2 });
}

/** Sheet metal with a band of skylight every so often. */
function skylit(material: Material): Covering {
  const [metal, panes] = [sheeting(material), glazing("cream")];
  return (along, down, light) => (wrap(along, 24) >= 16 ? panes : metal)(along, down, light);
}

function bagFrame(sketch: Sketch, x: number, base: number): void {
  for (const left of [x, x + 15]) post(sketch, left, base, 22, IRON);
  sketch.rect(x - 1, base - 23, 19, 2, "mist").stand(base);
  perch(sketch, [["punchBag", x + 8, base - 9]]);
}

function pool(sketch: Sketch, x: number, y: number, width: number, height: number): void {
  sketch.rect(x - 2, y - 2, width + 4, height + 4, "cream").rect(x, y, width, height, (column, row) => {
    if (row < y + 2) return "sea";
    if ((column - x) % 7 === 6) return row % 4 < 2 ? "red" : "cream";
    return wrap(column * 3 + row * 5, 13) === 0 ? "haze" : "sky";
  });
  sketch.glow(x, y + 2, width, height - 2, (column) => ((column - x) % 7 === 6 ? undefined : "sky")).inlay();
}

export const gym: Looks = [
  (sketch, { accent }) => {
    olive(sketch, 104, 62);
    bush(sketch, 18, 72);
    const hut = { x: 30, base: FRONT, width: 68, height: 24, depth: 40 };
    hall(sketch, hut, ribbed(CONCRETE), sheeting(STEEL, 0.2), accent);
    door(sketch, MIDDLE, FRONT, { leaf: accent, surround: STEEL, width: 16, height: 21 });
    for (const x of [37, 79]) glass(sketch, x, 100, 13, 10);
    sign(sketch, "GIMNAS", MIDDLE, 86, accent);
    picture(sketch, EMBLEMS.dumbbell, MIDDLE, 80).hang(2);
    bagFrame(sketch, 105, 114);
    scatter(sketch, [
      ["tyres", 18, 106],
      ["tyres", 18, 102],
      ["barbell", 18, 122],
      ["cone", 104, 125],
      ["cone", 113, 123],
    ]);
  },
  (sketch, { accent }) => {
    pine(sketch, 97, 44, 56);
    cypress(sketch, 11, 84);
    const block = { x: 20, base: FRONT, width: 88, height: 32, depth: 48 };
    hall(sketch, block, plaster(WHITE), sheeting(accent), WHITE);
    glass(sketch, 44, 68, 41, 19, { arch: true, frame: "slate", pane: [8, 9] });
    door(sketch, MIDDLE, FRONT, { leaf: accent, surround: CONCRETE, kind: "glass", width: 18, height: 20 });
    for (const x of [26, 81]) glass(sketch, x, 96, 22, 15, { frame: "slate", pane: [7, 7] });
    sign(sketch, "GIMNAS", MIDDLE, 87, accent);
    picture(sketch, EMBLEMS.dumbbell, MIDDLE, 60).hang(2);
    bagFrame(sketch, 108, 124);
    scatter(sketch, [
      ["tyres", 10, 116],
      ["barbell", 30, 127],
      ["bicycle", 92, 127],
    ]);
  },
  (sketch, { accent, colours }) => {
    for (const x of [4, 94]) {
      const wing = { x, base: 114, width: 30, height: 34, depth: 52 };
      wall(sketch, wing, bricks());
      flatRoof(sketch, wing, WHITE, CONCRETE);
      for (const y of [38, 54]) solarPanels(sketch, x + (x < 50 ? 2 : 9), y, 2);
      glass(sketch, x + (x < 50 ? 4 : 13), 88, 13, 18, { frame: "slate" });
    }
    const block = { x: 23, base: FRONT, width: 82, height: 50, depth: 54 };
    hall(sketch, block, plaster(WHITE), skylit(accent), WHITE);
    glass(sketch, 40, 52, 49, 32, { arch: true, frame: "slate", pane: [8, 8] });
    ledge(sketch, 23, 86, 82, accent);
    door(sketch, MIDDLE, FRONT, { leaf: accent, surround: CONCRETE, kind: "glass", width: 18, height: 20 });
    for (const x of [28, 79]) glass(sketch, x, 96, 22, 15, { frame: "slate", pane: [7, 7] });
    sign(sketch, "GIMNAS", MIDDLE, 80, accent, 2);
    for (const x of [30, 98]) banner(sketch, x, 66, 18, colours);
    picture(sketch, doubled(EMBLEMS.dumbbell), MIDDLE, 42).hang(3);
    bagFrame(sketch, 107, 126);
    scatter(sketch, [
      ["barbell", 14, 125],
      ["pot", 46, 127],
      ["pot", 83, 127],
    ]);
  },
  (sketch, { accent, colours }) => {
    const block = { x: 14, base: 108, width: 100, height: 68, depth: 40 };
    hall(sketch, block, plaster(WHITE), skylit(accent), WHITE);
    glass(sketch, 28, 18, 73, 48, { arch: true, pane: [9, 8] });
    for (const x of [17, 110]) flag(sketch, x, 4, 26, colours);
    picture(sketch, doubled(EMBLEMS.dumbbell), MIDDLE, 6).hang(3);
    for (const x of [3, 89]) {
      const wing = { x, base: FRONT - 2, width: 36, height: 30, depth: 32 };
      wall(sketch, wing, plaster(WHITE), { plinth: [plaster(accent), 5] });
      flatRoof(sketch, wing, WHITE, CONCRETE);
      pool(sketch, x + 5, 64, 27, 17);
      glass(sketch, x + 4, 93, 29, 18, { frame: "slate", pane: [7, 9] });
      palm(sketch, x < 50 ? 19 : 108, 60, 40);
    }
    const porch = { x: 40, base: FRONT, width: 48, height: 30, depth: 14 };
    hall(sketch, porch, plaster(WHITE), sheeting(BLUE), accent);
    door(sketch, MIDDLE, FRONT, { leaf: accent, surround: CONCRETE, kind: "glass", width: 22, arch: true, height: 30 });
    sign(sketch, "GIMNAS", MIDDLE, 66, accent, 2);
    for (const x of [45, 83]) lantern(sketch, x, 98);
    scatter(sketch, [
      ["barbell", 18, 127],
      ["pot", 43, 127],
      ["pot", 86, 127],
      ["bicycle", 110, 127],
    ]);
  },
];
