import { grain } from "../draw/texture";
import { CLAY, type Material, PEACH, SANDSTONE, tone, WHITE } from "../ground/kit/materials";
import { foliage } from "../ground/kit/plants";
import type { Colours } from "../ground/kit/props";
import { Sketch } from "../ground/kit/sketch";
import { wrap } from "../ground/kit/walls";
import type { Scenery } from "../ground/sprite";
import type { Colour } from "../palette";

/** Scenery whose anchor is the middle of its cell. */
export function onCell(paint: (sketch: Sketch) => void, width = 84, height = 100): Scenery {
  const sketch = new Sketch(width, height, { x: width >> 1, y: Math.round(height * 0.62) });
  paint(sketch);
  return sketch.finish();
}

const CROWNS = {
  pine: ["forest", "pine", "pine", "jade", "lime"],
  oak: ["pine", "pine", "fern", "meadow", "lime"],
  olive: ["pine", "fern", "olive", "olive", "linen"],
  almond: ["garnet", "coral", "rose", "peach", "cream"],
  autumn: ["bark", "terracotta", "ochre", "gold", "gold"],
} as const satisfies Record<string, readonly Colour[]>;

export function tree(sketch: Sketch, kind: keyof typeof CROWNS | "cypress", x: number, base: number, size = 1): void {
  const tall = Math.round({ pine: 12, cypress: 3, oak: 5, autumn: 5, olive: 3, almond: 4 }[kind] * size);
  sketch.rect(x - 1, base - tall, 2, tall, (column) => (column < x ? "bark" : "tan"));
  const top = base - tall;
  if (kind === "cypress") {
    for (let up = 2; up < 16 * size; up += 3) foliage(sketch, x, top - up, 3.1 - up / 8, 3, CROWNS.pine);
  } else if (kind === "pine") {
    foliage(sketch, x, top - 4, 5 * size, 3 * size, CROWNS.pine);
    for (const side of [-4, 4]) foliage(sketch, x + side * size, top - 1, 5 * size, 3 * size, CROWNS.pine);
  } else if (kind === "olive" || kind === "almond") foliage(sketch, x, top - 3, 4.6 * size, 3.8 * size, CROWNS[kind]);
  else {
    foliage(sketch, x, top - 8 * size, 5 * size, 4 * size, CROWNS[kind]);
    for (const side of [-3, 3]) foliage(sketch, x + side * size, top - 3, 4.6 * size, 4 * size, CROWNS[kind]);
  }
  sketch.grow(base);
}

export const WALLS: readonly Material[] = [WHITE, PEACH, WHITE, SANDSTONE, WHITE];

interface House {
  readonly width: number;
  readonly height: number;
  readonly wall?: Material;
  readonly roof?: Material;
  readonly shutters?: Colour;
  /** Seen end on, as a farmhouse is. */
  readonly isGabled?: boolean;
}

export function house(sketch: Sketch, middle: number, base: number, look: House): void {
  const { width, height, wall = WHITE, roof = CLAY, shutters = "navy", isGabled } = look;
  const [left, eaves] = [middle - (width >> 1), base - height];
  const riseAt = (x: number): number => (isGabled ? Math.round((width / 2 - Math.abs(x + 0.5 - middle)) / 2.4) : 0);
  for (let x = left; x < left + width; x++) {
    const top = eaves - riseAt(x);
    sketch.rect(x, top, 1, base - top, (_, y) => wall[x === left || y <= top || y === base - 1 ? 1 : 2]);
  }
  for (let y = base - 5; y > eaves; y -= 5)
    for (let x = left + 2; x < left + width - 3; x += 5) sketch.rect(x, y, 2, 2, shutters).dot(x + 1, y, "sky");
  sketch.rect(left + (width > 14 ? 7 : 2), base - 5, 3, 5, (x, y) => (y === base - 5 || x % 3 ? "umber" : "bark"));
  sketch.stand(base, height + 3);
  const depth = isGabled ? 9 : 7;
  for (let x = left - 1; x <= left + width; x++) {
    const edge = eaves - riseAt(x);
    sketch.rect(x, edge - depth, 1, depth, (_, y) => {
      if (isGabled) return tone(roof, (x < middle ? 1 : 2) + Number(y === edge - 1) - Number(wrap(y - edge, 3) === 0));
      if (y === edge - depth + 1) return roof[3];
      return tone(roof, 1 + wrap(x, 2) - Number(y === edge - depth || grain(x, y) < 0.12));
    });
  }
  sketch.cast(base, height + 3).hang(0);
}

export function belfry(sketch: Sketch, x: number, base: number, height: number): void {
  const top = base - height;
  sketch.rect(x - 4, top, 9, height, (column, y) => SANDSTONE[column < x - 2 || grain(column >> 1, y) < 0.15 ? 1 : 2]);
  sketch.rect(x - 1, top + 2, 3, 5, "umber").rect(x, top + 4, 1, 2, "gold");
  sketch
    .rect(x - 4, top + 8, 9, 1, "peach")
    .rect(x - 1, top + 11, 3, 3, "cream")
    .dot(x, top + 12, "ink");
  for (let up = 0; up < 6; up++)
    sketch.rect(x - 5 + up, top - 1 - up, 11 - up * 2, 1, (column) => (column < x ? "terracotta" : "clay"));
  sketch.stand(base, height + 4);
}

export function pennant(sketch: Sketch, x: number, base: number, height: number, [first, second]: Colours): void {
  sketch.rect(x, base - height, 1, height, "linen");
  for (let along = 1; along <= 7; along++) {
    const top = base - height + Number(along > 3);
    sketch.rect(x + along, top, 1, 5, (_, y) => (y === top + 2 ? second : first)[along === 4 ? 1 : 2]);
  }
  sketch.stand(base);
}

export function tent(sketch: Sketch, x: number, base: number, radius: number, colours: Colours): void {
  const cloth = (column: number, girth: number): Colour =>
    colours[wrap(Math.floor(((column + 0.5 - x) / girth) * 2.5), 2) ? 0 : 1][column < x - girth / 2 ? 1 : 2];
  sketch.rect(x - radius + 1, base - 6, radius * 2 - 2, 6, (column) => cloth(column, radius));
  sketch.rect(x - 2, base - 5, 4, 5, "ink").stand(base, 8);
  for (let down = 0; down < radius; down++)
    sketch.rect(x - down - 1, base - 6 - radius + down, down * 2 + 2, 1, (column) => cloth(column, down + 1));
  sketch.cast(base).hang(1);
}

export function awning(sketch: Sketch, left: number, top: number, width: number, first: Material): void {
  sketch.rect(left, top, width, 4, (x, y) => (wrap(x - left, 4) < 2 ? first : WHITE)[y === top + 3 ? 1 : 2]).hang(1);
}

export function beast(sketch: Sketch, x: number, base: number, coat: Colour, head: Colour): void {
  sketch
    .rect(x, base - 3, 4, 3, coat)
    .rect(x + 4, base - 4, 1, 2, head)
    .stand(base);
}
