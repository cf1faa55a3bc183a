import { grain } from "../../draw/texture";
import type { Colour } from "../../palette";
import { pixelMaps } from "../../pixels";
import { LEGEND } from "../maps/props";
import { tone } from "./materials";
import type { Sketch } from "./sketch";
import { cylinder, wrap } from "./walls";

const LEAVES: readonly Colour[] = ["forest", "pine", "fern", "meadow", "lime"];
export const BLOSSOM: readonly Colour[] = ["garnet", "coral", "rose", "peach", "cream"];
const NEEDLES: readonly Colour[] = ["forest", "pine", "pine", "jade", "lime"];
const SILVER: readonly Colour[] = ["forest", "pine", "olive", "olive", "linen"];
export const BOUGAINVILLEA: readonly Colour[] = ["forest", "pine", "purple", "rose", "peach"];

/** A round mass of leaves with a ragged edge, lit from the upper right. */
export function foliage(sketch: Sketch, x: number, y: number, wide: number, tall: number, shades = LEAVES): void {
  sketch.ellipse(x, y, wide + 1, tall + 1, (column, row) => {
    const [across, down] = [(column + 0.5 - x) / wide, (row + 0.5 - y) / tall];
    const leaf = grain((column + (row & 2)) >> 1, row >> 1);
    if (across * across + down * down > 0.8 + leaf * 0.45) return undefined;
    return tone(shades, 1.25 + across * 0.7 - down * 1.45 + leaf * 1.4);
  });
}

type Clump = readonly [x: number, y: number, wide: number, tall: number];

function crown(sketch: Sketch, x: number, y: number, clumps: readonly Clump[], shades: readonly Colour[]): void {
  for (const [across, down, wide, tall] of clumps) foliage(sketch, x + across, y + down, wide, tall, shades);
}

function limb(sketch: Sketch, fromX: number, fromY: number, toX: number, toY: number, width: number): void {
  for (let side = 0; side < width; side++)
    sketch.line(fromX + side, fromY, toX + side, toY, (x, y) =>
      side === 0 || grain(x, y >> 1) < 0.15 ? "umber" : side === width - 1 && width > 2 ? "tan" : "bark",
    );
}

function dotWith(sketch: Sketch, x: number, y: number, wide: number, tall: number, shades: readonly Colour[]): void {
  for (let at = 0; at < wide; at++) {
    const [turn, out] = [at * 2.4 + x, Math.sqrt((at + 0.5) / wide)];
    const [left, top] = [Math.round(x + Math.cos(turn) * out * wide), Math.round(y + Math.sin(turn) * out * tall)];
    sketch.rect(left - 1, top, 2, 2, tone(shades, 0)).dot(left, top, tone(shades, 1));
  }
}

/** A stone pine: a leaning trunk under a flat crown. */
export function pine(sketch: Sketch, x: number, base: number, height = 60, lean = 3): void {
  const [fork, top] = [base - Math.round(height * 0.45), base - height];
  limb(sketch, x - 2, base - 1, x + lean - 2, fork, 4);
  for (const reach of [-12, 1, 11]) limb(sketch, x + lean - 1, fork, x + lean + reach, top + 20, 2);
  sketch.rect(x - 3, base - 2, 6, 2, "bark");
  // prettier-ignore
  const clumps: Clump[] = [[-7, 8, 10, 6], [7, 7, 10, 6], [-16, 15, 9, 6], [16, 14, 9, 6], [0, 13, 10, 6], [-9, 21, 9, 5], [9, 20, 10, 5]];
  crown(sketch, x + lean, top, clumps, NEEDLES);
  sketch.grow(base);
}

/** A broad holm oak, or with `shades` any other round tree. */
export function oak(sketch: Sketch, x: number, base: number, size = 1, shades = LEAVES): void {
  const scaled = (length: number): number => Math.round(length * size);
  limb(sketch, x - 3, base - 1, x - 2, base - scaled(26), scaled(7));
  for (const reach of [-14, 13]) limb(sketch, x, base - scaled(16), x + scaled(reach), base - scaled(34), 3);
  sketch.rect(x - 5, base - 2, scaled(7) + 4, 2, "bark");
  // prettier-ignore
  const clumps: Clump[] = [[-8, -62, 12, 8], [9, -63, 12, 8], [-20, -51, 11, 9], [20, -52, 11, 9], [1, -53, 13, 9],
    [-23, -39, 10, 8], [23, -39, 10, 8], [-10, -42, 12, 9], [10, -42, 12, 9], [-13, -30, 10, 6], [13, -30, 10, 6], [0, -32, 10, 7]];
  for (const [across, down, wide, tall] of clumps)
    foliage(sketch, x + scaled(across), base + scaled(down), wide * size, tall * size, shades);
  sketch.grow(base);
}

export function olive(sketch: Sketch, x: number, base: number, lean = 2): void {
  limb(sketch, x - 4, base - 1, x + lean - 1, base - 9, 5);
  limb(sketch, x + lean, base - 9, x - 7, base - 19, 3);
  limb(sketch, x, base - 1, x + 7, base - 19, 3);
  // prettier-ignore
  const clumps: Clump[] = [[lean, -33, 8, 5], [-8, -28, 7, 5], [9, -27, 7, 5], [-11, -20, 6, 4], [11, -20, 6, 4], [-lean, -23, 7, 5]];
  crown(sketch, x, base, clumps, SILVER);
  sketch.grow(base);
}

export function cypress(sketch: Sketch, x: number, base: number, height = 48): void {
  limb(sketch, x - 1, base - 1, x - 1, base - 6, 2);
  for (let up = 9; up < height - 2; up += 5) {
    const girth = 6.4 * Math.sin(Math.PI * (0.26 + (up / height) * 0.5) * (0.75 + (up / height) * 0.5));
    foliage(sketch, x + (grain(x, up) - 0.5) * 1.4, base - up, Math.max(1.5, girth), 4.5, NEEDLES);
  }
  sketch.grow(base);
}

export function orangeTree(sketch: Sketch, x: number, base: number): void {
  limb(sketch, x - 1, base - 1, x - 1, base - 14, 3);
  // prettier-ignore
  const clumps: Clump[] = [[1, -28, 8, 6], [-6, -22, 7, 6], [7, -22, 6, 6], [0, -17, 9, 6]];
  crown(sketch, x, base, clumps, NEEDLES);
  dotWith(sketch, x, base - 23, 10, 8, ["orange", "gold"]);
  sketch.grow(base);
}

export function palm(sketch: Sketch, x: number, base: number, height = 52): void {
  const top = base - height + 12;
  const bark = cylinder(x - 2, 5, ["umber", "bark", "tan", "sand"]);
  sketch.rect(x - 2, top, 5, height - 12, (column, y) => (wrap(y + (column & 1), 4) === 0 ? "bark" : bark(column, y)));
  for (const turn of [-1.95, 1.95, -0.25, 0.35, -1.4, 1.4, -0.8, 0.9])
    for (let step = 0; step < 18; step++) {
      const column = Math.round(x + Math.sin(turn) * step);
      const y = Math.round(top - Math.cos(turn) * step + step * step * 0.028);
      const isLit = turn > -0.5 && turn < 1.5;
      sketch.rect(column, y, 1, step % 2 && step < 16 ? 4 : 2, isLit ? "jade" : "pine");
      sketch.dot(column, y, isLit ? "lime" : "jade");
    }
  sketch.rect(x - 2, top + 3, 2, 3, "orange").rect(x + 1, top + 3, 2, 2, "gold");
  sketch.stand(base);
}

export function bush(sketch: Sketch, x: number, base: number, bloom?: Colour): void {
  // prettier-ignore
  const clumps: Clump[] = [[1, -9, 6, 4], [-4, -5, 5, 4], [4, -4, 5, 4]];
  crown(sketch, x, base, clumps, bloom ? NEEDLES : LEAVES);
  if (bloom) dotWith(sketch, x, base - 8, 7, 4, [bloom, "cream"]);
  sketch.stand(base);
}

export function hedge(sketch: Sketch, x: number, base: number, width: number): void {
  for (let middle = x + 5; middle <= x + width - 5; middle += 5) foliage(sketch, middle, base - 6, 4.6, 5, NEEDLES);
  sketch.stand(base);
}

const BLOOMS: readonly Colour[] = ["red", "gold", "rose"];

/** A raised bed in full flower. */
export function flowerbed(sketch: Sketch, x: number, base: number, width: number, variant: number): void {
  sketch
    .rect(x, base - 9, width, 9, (column, y) => (y > base - 4 ? (column % 5 ? "clay" : "brick") : "umber"))
    .stand(base, 4);
  for (let middle = x + 4; middle < x + width - 2; middle += 5) foliage(sketch, middle, base - 8, 3.4, 3.6, NEEDLES);
  for (let left = x + 3; left < x + width - 2; left += 3)
    sketch.stamp([".b.", "bwb", ".b."], left - 1, base - 14 + Math.floor(grain(left, variant) * 8), {
      b: tone(BLOOMS, variant % 3),
      w: "cream",
    });
  sketch.hang(0);
}

/** A clump of long grass, some of it gone to seed. */
export function weeds(sketch: Sketch, variant: number): void {
  for (let at = 0; at < 26; at++) {
    const [x, base] = [Math.round((grain(at, variant) - 0.5) * 24), Math.round(at / 2.6) - 10];
    const [height, lean] = [4 + Math.floor(grain(variant, at) * 5), (at % 3) - 1];
    sketch.line(x, base, x + lean * 2, base - height, (_, y) =>
      y > base - 2 ? "pine" : y > base - height + 1 ? "fern" : variant === 2 ? "sand" : "lime",
    );
  }
  sketch.inlay();
}

/** A climber that goes up a wall from (x, base), then along it by `reach`. */
export function climber(sketch: Sketch, x: number, base: number, height: number, reach: number, shades = LEAVES): void {
  sketch.line(x, base - 1, x + 1, base - height, "umber");
  for (let up = 9; up < height; up += 5) foliage(sketch, x + grain(x, up) * 3 - 1, base - up, 2 + up / 14, 3, shades);
  for (let along = 0; along <= Math.abs(reach); along += 5)
    foliage(sketch, x + along * Math.sign(reach), base - height + grain(along, x) * 3, 4, 3.5, shades);
  sketch.hang(1);
}

/** Poppies, lavender and daisies. */
const FLOWERS = pixelMaps(`
  .rc.. ..v.. .ww..
  rrkr. v.V.. wyyw.
  RrrR. V.V.v .ww..
  .RR.. V.p.V .p.ww
  Gp.p. p.p.p Gp.yw
  .pp.. .ppp. .ppp.
`);

export function wildflowers(sketch: Sketch, kind: number): void {
  for (let at = 0; at < 9; at++) {
    const [x, y] = [
      Math.round(Math.cos(at * 2.4 + kind) * (3 + at * 1.2)),
      Math.round(Math.sin(at * 2.4 + kind) * (2 + at * 0.7)),
    ];
    sketch.stamp(FLOWERS[kind] ?? [], x - 2, y - 13, LEGEND);
  }
  sketch.inlay();
}
