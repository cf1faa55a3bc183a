import type { Kit } from "@/lib/clubs/rules/kit";
import { coloursOf } from "../kit/props";
import { Sketch } from "../kit/sketch";
import { type Scenery, TILE } from "../sprite";
import * as farm from "./farm";
import * as leisure from "./leisure";

export const NOOKS = { ...farm, ...leisure };
export type NookKind = keyof typeof NOOKS;
export const isNook = (name: string): name is NookKind => name in NOOKS;

const SPARE = { side: 8, above: 48 };

/** The anchor is the top-left corner of its tiles. */
export function drawNook(kind: NookKind, kit: Kit): Scenery {
  const { columns, rows, paint } = NOOKS[kind];
  const [width, height] = [columns * TILE + SPARE.side * 2, rows * TILE + SPARE.above + SPARE.side];
  const sketch = new Sketch(width, height, { x: SPARE.side, y: SPARE.above });
  paint(sketch, coloursOf(kit));
  return sketch.finish();
}
