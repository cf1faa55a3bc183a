import { grain, patches } from "../../draw/texture";
import type { Colour } from "../../palette";
import { BRICK, CONCRETE, type Material, PEACH, SANDSTONE } from "./materials";
import type { Sketch } from "./sketch";

export type Surface = (x: number, y: number) => Colour;

/** A remainder that stays positive above and left of the anchor. */
export const wrap = (value: number, period: number): number => ((value % period) + period) % period;

function coursed(material: Material, width: number, height: number, joint: Colour): Surface {
  return (x, y) => {
    const course = Math.floor(y / height);
    const along = x + course * (width >> 1) + Math.floor(grain(course, 3) * (width - 6));
    const [across, down, block] = [wrap(along, width), wrap(y, height), grain(Math.floor(along / width), course)];
    if (down === height - 1 || across === 0) return joint;
    if (block > 0.8 || (down === 0 && block > 0.35 && across > width / 3)) return material[3];
    return block < 0.14 ? material[1] : material[2];
  };
}

export const bricks = (material = BRICK): Surface => coursed(material, 6, 3, material[1]);
export const masonry = (material = SANDSTONE): Surface => coursed(material, 10, 5, material[1]);

/** Rounded field stones, laid without mortar. */
export const rubble: Surface = (x, y) => {
  const course = Math.floor(y / 4);
  const along = x + course * 3 + Math.floor(grain(course, 7) * 4);
  const [across, down, stone] = [wrap(along, 6), wrap(y, 4), grain(Math.floor(along / 6), course)];
  const shades = stone < 0.3 ? CONCRETE : stone < 0.75 ? SANDSTONE : PEACH;
  if (across === 0 || (down === 3 && (across === 1 || across === 5))) return "bark";
  return shades[down === 3 ? 1 : down === 0 && across > 2 ? 3 : 2];
};

/** Limewash, which has flaked off the stone here and there if it has any `age`. */
export function plaster(material: Material, age = 0): Surface {
  const beneath = masonry();
  return (x, y) => {
    const worn = age > 0 ? patches(x + 300, y * 2 + 300, 13) - (1 - age) : -1;
    if (worn > 0) return beneath(x, y);
    return worn > -0.04 || grain(x >> 1, y) < 0.025 ? material[1] : material[2];
  };
}

export function planks(material: Material): Surface {
  return (x, y) => {
    if (wrap(x, 5) === 0) return material[1];
    const streak = grain(x, (y + x * 3) >> 2);
    return streak > 0.9 ? material[3] : streak < 0.06 ? material[1] : material[2];
  };
}

export const ribbed =
  (material: Material): Surface =>
  (x) =>
    material[([1, 2, 3, 2] as const)[wrap(x, 4)] ?? 2];

export const chequered =
  (first: Colour, second: Colour, size = 2): Surface =>
  (x, y) =>
    (Math.floor(x / size) + Math.floor(y / size)) & 1 ? first : second;

/** A front wall: `x` to `x + width`, from `base` up to `height`. */
export interface Block {
  readonly x: number;
  readonly base: number;
  readonly width: number;
  readonly height: number;
  /** How far the roof reaches up the screen. */
  readonly depth: number;
}

interface Finish {
  /** A band along the foot, and how high. */
  readonly plinth?: readonly [Surface, number];
  readonly quoins?: Material;
}

export function wall(sketch: Sketch, block: Block, surface: Surface, { plinth, quoins }: Finish = {}): void {
  const { x, base, width, height } = block;
  sketch.rect(x, base - height, width, height, surface);
  if (plinth) sketch.rect(x, base - plinth[1], width, plinth[1], plinth[0]).shade(x, base - plinth[1], width, 1);
  if (quoins)
    for (let y = base - 4, course = 0; y >= base - height; y -= 4, course++) {
      const length = course % 2 ? 4 : 7;
      for (const left of [x, x + width - length])
        sketch.rect(left, y, length, 3, quoins[2]).rect(left, y + 3, length, 1, quoins[1]);
    }
  sketch
    .shade(x, base - height, 2, height)
    .shade(x, base - 1, width, 1)
    .stand(base, height);
}

/** A moulding or a shelf across a wall. */
export function ledge(sketch: Sketch, x: number, y: number, width: number, material: Material): void {
  sketch.rect(x, y, width, 1, material[3]).rect(x, y + 1, width, 1, material[2]);
  sketch.rect(x, y + 2, width, 1, material[0]).inlay();
}

/** A post, a tank or a drum: anything round, lit from the right. */
export function cylinder(x: number, width: number, material: Material): Surface {
  return (column) => {
    const across = (column - x + 0.5) / width;
    return material[across < 0.12 ? 0 : across < 0.36 ? 1 : across > 0.62 && across < 0.84 ? 3 : 2];
  };
}

export function post(sketch: Sketch, x: number, base: number, height: number, material: Material, width = 2): void {
  sketch.rect(x, base - height, width, height, cylinder(x, width, material)).stand(base);
}

export function railing(sketch: Sketch, x: number, base: number, width: number, colour: Colour, height = 8): void {
  sketch.rect(x, base - height, width, height, (column, y) =>
    y === base - height || y === base - 1 || (column - x) % 3 === 0 ? colour : undefined,
  );
  sketch.inlay();
}

export function picketFence(sketch: Sketch, x: number, base: number, width: number, material: Material, gap = 6): void {
  sketch.rect(x, base - 7, width, 2, material[1]);
  for (let left = x; left < x + width - 1; left += gap)
    sketch.rect(left, base - 10, 2, 10, (column) => material[column === left ? 2 : 3]);
  sketch.stand(base);
}

/** Steel lattice: a mast, a pylon or a leg, narrowing from `foot` to `head` pixels either side of `x`. */
export function lattice(sketch: Sketch, x: number, base: number, height: number, foot: number, head: number): void {
  const spread = (y: number): number => Math.round(foot + ((head - foot) * (base - y)) / height);
  for (let y = base - 2, side = 1; y > base - height + 6; y -= 7, side = -side)
    sketch.line(x - side * spread(y), y, x + side * spread(y - 7), y - 7, "stone");
  for (const [side, colour] of [
    [-1, "mist"],
    [1, "cream"],
  ] as const)
    sketch
      .line(x + side * foot - 1, base - 1, x + side * head - 1, base - height, "slate")
      .line(x + side * foot, base - 1, x + side * head, base - height, colour);
  sketch.cast(base).inlay();
}
