import { grain, patches } from "../../draw/texture";
import type { Paint } from "../../pixels";
import { townsperson } from "../kit/crowd";
import { BLUE, GARNET, GOLD, GREEN, ROSE, STEEL } from "../kit/materials";
import type { Colours } from "../kit/props";
import type { Sketch } from "../kit/sketch";

/** A small scene for spare grass. It is painted from the top-left corner of its tiles, in the club's colours. */
export interface Nook {
  readonly columns: number;
  readonly rows: number;
  paint(sketch: Sketch, colours: Colours): void;
}

/** A patch of ground with a ragged edge. */
export function patch(sketch: Sketch, x: number, y: number, wide: number, tall: number, paint: Paint): void {
  sketch.ellipse(x, y, wide, tall, (column, row) => {
    const out = Math.hypot((column - x) / wide, (row - y) / tall);
    if (out > 0.7 + patches(column, row, 7) * 0.22 + grain(column, row) * 0.12) return undefined;
    return typeof paint === "string" ? paint : paint(column, row);
  });
  sketch.lay();
}

const CLOTHES: readonly Colours[] = [
  [BLUE, STEEL],
  [GARNET, GOLD],
  [GREEN, ROSE],
];

/** Neighbours in their own clothes, each by where they stand. */
export function neighbours(sketch: Sketch, places: readonly (readonly [x: number, base: number])[]): void {
  for (const [at, [x, base]] of places.entries()) {
    const clothes = CLOTHES[at % CLOTHES.length];
    if (clothes) townsperson(sketch, x, base, clothes).stand(base);
  }
}
