import { GOLD, GREEN, IRON, type Material, SANDSTONE, STEEL, WOOD } from "../kit/materials";
import { clock, door, glass, lantern, sign } from "../kit/openings";
import { bush, climber, cypress, pine } from "../kit/plants";
import { flag, perch, scatter } from "../kit/props";
import { type Covering, endOnRoof, glazing, roundRoof, SAWTOOTH, sheeting, SPIRE, tiles } from "../kit/roofs";
import type { Sketch } from "../kit/sketch";
import { van } from "../kit/vehicles";
import { type Block, bricks, cylinder, ledge, masonry, planks, type Surface, wall } from "../kit/walls";
import { FRONT, type Looks, MIDDLE } from "./painter";

/** A mill shed: each tooth of the roof has glass on its steep side. */
function shed(sketch: Sketch, block: Block, teeth: number, face: Surface, roof: Covering): void {
  wall(sketch, block, face, { plinth: [masonry(), 5] });
  const [width, panes] = [block.width / teeth, glazing("slate")];
  const covering: Covering = (along, down, light) => (light < 0 ? panes(along, 1, 0) : roof(along, down, 0));
  for (let tooth = teeth - 1; tooth >= 0; tooth--) {
    const bay = { ...block, x: block.x + tooth * width, width };
    endOnRoof(sketch, bay, { profile: SAWTOOTH, rise: 14, covering, face, trim: SANDSTONE, eaves: 0 });
  }
}

function stack(sketch: Sketch, x: number, base: number, height: number, accent: Material): void {
  const top = base - height;
  sketch.rect(x, top, 12, height, bricks(accent)).shade(x, top, 4, height);
  for (const y of [top, top + 9]) sketch.rect(x - 1, y, 14, 3, cylinder(x - 1, 14, SANDSTONE));
  sketch.ellipse(x + 6, top, 7, 2.5, "sand").ellipse(x + 6, top, 4.5, 1.4, "ink");
  sketch.stand(base).chimneys.push({ x: x + 6, y: top });
}

function silo(sketch: Sketch, x: number, base: number, height: number): void {
  const round = cylinder(x - 12, 24, STEEL);
  sketch.rect(x - 12, base - height, 24, height, round);
  for (let y = base - height + 10; y < base; y += 9) sketch.shade(x - 12, y, 24, 1);
  sketch.stand(base, height);
  roundRoof(sketch, { x, bottom: base - height, radius: 14, height: 11 }, SPIRE, sheeting(GREEN));
}

function millWindows(sketch: Sketch, places: readonly number[], y: number): void {
  for (const x of places) {
    glass(sketch, x - 6, y, 13, 17, { arch: true, frame: "linen", pane: [4, 5] });
    ledge(sketch, x - 7, y + 17, 15, SANDSTONE);
  }
}

export const warehouse: Looks = [
  (sketch) => {
    pine(sketch, 32, 58, 54);
    bush(sketch, 110, 82);
    shed(sketch, { x: 28, base: FRONT, width: 72, height: 32, depth: 36 }, 2, planks(WOOD), sheeting(STEEL, 0.3));
    door(sketch, MIDDLE, FRONT, { leaf: GREEN, surround: WOOD, width: 24 });
    glass(sketch, 34, 98, 11, 9);
    lantern(sketch, 86, 97);
    sign(sketch, "CELLER", MIDDLE, 85, GREEN);
    scatter(sketch, [
      ["box", 110, 112],
      ["box", 111, 104],
      ["barrel", 94, 126],
      ["barrel", 106, 125],
      ["sack", 18, 116],
      ["sack", 24, 123],
      ["sack", 13, 124],
      ["cat", 111, 95],
    ]);
  },
  (sketch, { accent }) => {
    cypress(sketch, 14, 52);
    stack(sketch, 98, 60, 56, accent);
    shed(sketch, { x: 13, base: FRONT, width: 102, height: 38, depth: 42 }, 3, bricks(), sheeting(STEEL, 0.08));
    door(sketch, MIDDLE, FRONT, { leaf: GREEN, width: 26, height: 24 });
    millWindows(sketch, [24, 40, 88, 104], 90);
    sign(sketch, "CELLER", MIDDLE, 82, GREEN);
    scatter(sketch, [
      ["box", 114, 126],
      ["box", 114, 118],
      ["barrel", 100, 127],
      ["sack", 10, 124],
      ["sack", 19, 127],
      ["oranges", 34, 127],
    ]);
  },
  (sketch, { accent }) => {
    silo(sketch, 20, 40, 46);
    stack(sketch, 102, 40, 62, accent);
    shed(sketch, { x: 7, base: FRONT, width: 114, height: 60, depth: 40 }, 3, bricks(), tiles());
    ledge(sketch, 7, 86, 114, SANDSTONE);
    door(sketch, MIDDLE, FRONT, { leaf: GREEN, width: 28, height: 25, kind: "shutter" });
    millWindows(sketch, [19, 37, 55, 73, 91, 109], 63);
    millWindows(sketch, [19, 36, 92, 109], 93);
    sign(sketch, "COOPERATIVA", MIDDLE, 83, GREEN);
    climber(sketch, 9, FRONT, 50, 4);
    perch(sketch, [["pigeon", 58, 30]]);
    scatter(sketch, [
      ["forklift", 30, 127],
      ["box", 116, 127],
      ["box", 103, 127],
      ["box", 110, 119],
      ["barrel", 89, 127],
    ]);
  },
  (sketch, { accent, colours }) => {
    for (const x of [17, 42]) silo(sketch, x, 30, 48);
    stack(sketch, 106, 30, 60, accent);
    shed(sketch, { x: 4, base: FRONT - 4, width: 120, height: 64, depth: 38 }, 4, bricks(), tiles());
    ledge(sketch, 4, 82, 120, SANDSTONE);
    for (const y of [59, 88]) millWindows(sketch, [15, 32, 96, 113], y);
    const tower = { x: 43, base: FRONT, width: 42, height: 100, depth: 0 };
    wall(sketch, tower, bricks(), { plinth: [masonry(), 8], quoins: SANDSTONE });
    roundRoof(sketch, { x: MIDDLE, bottom: 16, radius: 25, height: 28 }, SPIRE, tiles(GREEN));
    flag(sketch, MIDDLE, -14, 18, colours);
    clock(sketch, MIDDLE, 37, 8);
    glass(sketch, 54, 52, 21, 24, { arch: true, frame: "linen", pane: [5, 6] });
    door(sketch, MIDDLE, FRONT, { leaf: IRON, surround: GOLD, width: 24, height: 27, arch: true });
    sign(sketch, "COOPERATIVA", MIDDLE, 79, GREEN);
    van(sketch, 87, 127, colours[0]);
    scatter(sketch, [
      ["box", 9, 126],
      ["box", 9, 118],
      ["forklift", 30, 127],
    ]);
  },
];
