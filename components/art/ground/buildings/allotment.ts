import { grain } from "../../draw/texture";
import { flipped } from "../../pixels";
import { PROPS } from "../maps/props";
import { type Material, RED, STEEL, WHITE, WOOD } from "../kit/materials";
import { casement, door, glass } from "../kit/openings";
import { bush, olive, orangeTree } from "../kit/plants";
import { type Colours, flag, perch, picture, scatter } from "../kit/props";
import { DOME, endOnRoof, GABLE, glazing, roundRoof, sheeting, SPIRE, tiles } from "../kit/roofs";
import type { Sketch } from "../kit/sketch";
import { type Block, bricks, cylinder, lattice, masonry, picketFence, planks, plaster, wall } from "../kit/walls";
import type { Crop, Looks } from "./painter";

/** Furrows of the ground's own good, or a run of straw for turkeys. */
function bed(sketch: Sketch, x: number, y: number, width: number, rows: number, good: Crop | "cabbage"): void {
  const gap = good === "cabbage" ? 8 : 12;
  const height = rows * gap + 2;
  sketch.rect(x, y, width, height, (column, row) => {
    const speck = grain(column >> 1, row);
    if (row === y + height - 1) return "bark";
    if (row === y || row === y + height - 2 || column === x || column === x + width - 1) return "sand";
    if (good === "turkey") return speck < 0.14 ? "gold" : speck < 0.26 ? "tan" : "sand";
    return (row - y) % 4 === 1 ? (speck < 0.75 ? "umber" : "bark") : speck < 0.12 ? "tan" : "bark";
  });
  sketch.lay();
  const step = { turkey: 15, coffee: 11, corn: 10, cabbage: 8 }[good];
  const count = Math.floor((width - 2) / step);
  for (let row = 1; row <= rows; row++)
    for (let at = 0; at < count; at++) {
      const [left, base] = [x + Math.round((width * (at + 0.5)) / count), y + row * gap - 2];
      const stray = Math.round(grain(left, base) * (good === "turkey" ? 4 : 1));
      const map = good === "turkey" && stray % 2 ? flipped(PROPS.turkey) : PROPS[good];
      if (good !== "turkey" || stray > 1) picture(sketch, map, left, base - stray + 1).stand(base);
    }
}

function windpump(sketch: Sketch, x: number, base: number, height: number, radius: number, accent: Material): void {
  const hub = base - height;
  lattice(sketch, x, base, height, 8, 2);
  sketch.rect(x - radius - 5, hub - 1, radius + 5, 2, "stone").rect(x - radius - 9, hub - 4, 7, 8, planks(RED));
  sketch.stand(base).ellipse(x, hub, radius, radius, (column, y) => {
    const out = Math.hypot(column + 0.5 - x, y + 0.5 - hub);
    const blade = (Math.atan2(y + 0.5 - hub, column + 0.5 - x) / Math.PI + 1) * 5;
    if (out < 2.5) return "slate";
    return blade % 1 < 0.36 && out > radius * 0.3 ? undefined : out > radius * 0.72 ? accent[2] : "cream";
  });
  sketch.stand(base);
}

function barn(sketch: Sketch, block: Block, isStone: boolean, accent: Material): void {
  const face = isStone ? masonry() : planks(WOOD);
  const covering = isStone ? tiles() : sheeting(accent, 0.15);
  wall(sketch, block, face);
  endOnRoof(sketch, block, { profile: GABLE, rise: block.width / 3.4, covering, face, trim: isStone ? WHITE : WOOD });
  const width = block.width > 45 ? 18 : 12;
  door(sketch, block.x + block.width / 2, block.base, { leaf: accent, arch: isStone, width, height: 18 });
}

function greenhouse(sketch: Sketch, block: Block): void {
  wall(sketch, block, bricks());
  const face = (x: number, y: number): "cream" | "haze" => ((x - block.x) % 6 === 0 || y % 6 === 0 ? "cream" : "haze");
  endOnRoof(sketch, block, { profile: GABLE, rise: 11, covering: glazing("cream"), face, trim: WHITE, eaves: 1 });
  glass(sketch, block.x + 1, block.base - block.height + 2, block.width - 2, block.height - 6, { pane: [6, 12] });
  for (const x of [8, block.width - 8]) picture(sketch, PROPS.coffee, block.x + x, block.base - 4).inlay();
}

function frontFence(sketch: Sketch, material: Material, inset: number, colours: Colours): void {
  for (const x of [inset, 76]) picketFence(sketch, x, 126, 52 - inset, material);
  scatter(sketch, [["scarecrow", 64, 92]], colours);
}

export const allotment: Looks = [
  (sketch, { accent, colours, good }) => {
    olive(sketch, 66, 44);
    barn(sketch, { x: 14, base: 68, width: 36, height: 22, depth: 22 }, false, accent);
    windpump(sketch, 102, 66, 44, 10, accent);
    scatter(sketch, [
      ["wheelbarrow", 64, 66],
      ["barrel", 84, 66],
    ]);
    for (const x of [12, 74]) bed(sketch, x, 78, 42, 3, good);
    frontFence(sketch, WOOD, 8, colours);
  },
  (sketch, { accent, colours, good }) => {
    orangeTree(sketch, 72, 34);
    barn(sketch, { x: 8, base: 58, width: 48, height: 26, depth: 26 }, true, accent);
    windpump(sketch, 106, 44, 50, 12, accent);
    bed(sketch, 72, 46, 52, 2, "cabbage");
    scatter(sketch, [
      ["hay", 14, 64],
      ["wheelbarrow", 63, 58],
    ]);
    for (const x of [4, 72]) bed(sketch, x, 68, 52, 4, good);
    frontFence(sketch, WOOD, 2, colours);
  },
  (sketch, { accent, colours, good }) => {
    windpump(sketch, 72, 36, 54, 14, accent);
    barn(sketch, { x: 6, base: 60, width: 52, height: 36, depth: 28 }, true, accent);
    glass(sketch, 28, 20, 9, 11, { arch: true });
    greenhouse(sketch, { x: 84, base: 60, width: 39, height: 18, depth: 30 });
    perch(sketch, [["cat", 48, 6]]);
    scatter(sketch, [
      ["hay", 70, 52],
      ["oranges", 72, 62],
      ["sack", 12, 65],
    ]);
    for (const x of [3, 72]) bed(sketch, x, 68, 53, 4, good);
    frontFence(sketch, WHITE, 2, colours);
  },
  (sketch, { accent, colours, good }) => {
    sketch.rect(5, -6, 24, 50, (x, y) => (y % 9 === 0 ? "stone" : cylinder(5, 24, STEEL)(x, y))).stand(44, 50);
    roundRoof(sketch, { x: 17, bottom: -7, radius: 13, height: 12 }, DOME, sheeting(accent));
    const mill = { x: 86, base: 58, width: 32, height: 60, depth: 0 };
    wall(sketch, mill, plaster(WHITE, 0.2), { plinth: [masonry(), 6] });
    roundRoof(sketch, { x: 102, bottom: -4, radius: 19, height: 18 }, SPIRE, tiles());
    casement(sketch, 102, 34, { shutters: accent, height: 10 });
    sketch.ellipse(102, 2, 25, 25, (x, y) => {
      const [along, across] = [(x - 102 + (y - 2)) * 0.707, (x - 102 - (y - 2)) * 0.707];
      const [out, side] = Math.abs(along) > Math.abs(across) ? [along, across] : [across, -along];
      const offset = side * Math.sign(out);
      if (Math.abs(offset) < 1) return "bark";
      return offset < 0 || offset > 7.5 || Math.abs(out) < 7 ? undefined : Math.abs(out) % 5 < 1 ? "sand" : "cream";
    });
    sketch.cast(58).hang(2);
    barn(sketch, { x: 26, base: 60, width: 52, height: 38, depth: 30 }, true, accent);
    flag(sketch, 52, 2, 26, colours);
    glass(sketch, 48, 20, 9, 11, { arch: true });
    greenhouse(sketch, { x: 3, base: 64, width: 27, height: 16, depth: 16 });
    scatter(sketch, [
      ["hay", 84, 64],
      ["sack", 98, 65],
      ["sack", 106, 66],
    ]);
    for (const x of [3, 72]) bed(sketch, x, 68, 53, 4, good);
    frontFence(sketch, WHITE, 2, colours);
    for (const x of [46, 82]) bush(sketch, x, 127, "gold");
  },
];
