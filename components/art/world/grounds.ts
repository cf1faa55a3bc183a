import type { Kit } from "@/lib/clubs/rules/kit";
import { grain } from "../draw/texture";
import { PEACH, WHITE } from "../ground/kit/materials";
import { type Colours, coloursOf } from "../ground/kit/props";
import type { Sketch } from "../ground/kit/sketch";
import { wrap } from "../ground/kit/walls";
import type { Scenery } from "../ground/sprite";
import type { Colour } from "../palette";
import { awning, house, onCell, pennant, tent, tree } from "./miniatures";

/** The populations at which a ground takes its second look, its third, and so on. */
const GROWS_AT = [100, 350, 900, 1800];
export const GROUND_LOOKS = GROWS_AT.length + 1;
export const lookFor = (population: number): number => GROWS_AT.filter((least) => population >= least).length;

export function pitch(sketch: Sketch, y: number, wide: number, tall: number, isDirt = false): void {
  sketch.rect(-wide - 2, y - tall - 2, wide * 2 + 5, tall * 2 + 5, (x, row) => {
    const [across, down] = [Math.abs(x), Math.abs(row - y)];
    const box = Math.max(wide * 0.72 - across, down - tall / 2);
    const isInside = across <= wide && down <= tall;
    const isCircle = Math.abs(Math.hypot(across, down * 1.25) - tall / 2.4) < 0.55;
    if (isInside && (across === wide || down === tall || across === 0 || isCircle || Math.ceil(box) === 0))
      return "cream";
    if (isDirt) return grain(x, row) < 0.2 ? "clay" : "tan";
    return wrap(x + 2, 8) < 4 ? "jade" : "fern";
  });
  sketch.hang(0);
  for (const x of [-wide - 2, wide + 1]) sketch.rect(x, y - 4, 2, 7, (_, row) => (row % 2 ? "cream" : "mist")).hang(0);
}

export function crowd([first, second]: Colours): (x: number, y: number) => Colour {
  return (x, y) => {
    const luck = grain(x, y);
    if (wrap(y, 2) === 0) return luck < 0.4 ? "peach" : first[1];
    return luck < 0.3 ? second[2] : first[2];
  };
}

function stand(sketch: Sketch, base: number, half: number, rows: number, colours: Colours, isCovered: boolean): void {
  sketch.rect(-half, base - rows - 2, half * 2 + 1, rows, crowd(colours));
  sketch.rect(-half, base - 2, half * 2 + 1, 2, "linen").stand(base, rows + 2);
  if (!isCovered) return;
  const top = base - rows - 8;
  sketch.rect(-half - 1, top, half * 2 + 3, 6, (x, y) => (y > top + 3 ? colours[0][2] : x % 4 ? "cream" : "linen"));
  sketch.cast(base).hang(1);
}

export function floodlight(sketch: Sketch, x: number, base: number, height: number): void {
  sketch.rect(x, base - height, 1, height, "mist");
  sketch.rect(x - 2, base - height - 3, 5, 4, (column, y) => (wrap(column + y, 2) ? "cream" : "gold")).stand(base);
}

function apron(sketch: Sketch, wide: number, tall: number): void {
  sketch.rect(-wide, -tall, wide * 2, tall * 2, (x, y) => {
    const out = ((x / wide) ** 6 + (y / tall) ** 6) ** (1 / 6) + grain(x, y) * 0.05;
    return out > 1 ? undefined : out > 0.93 || grain(x >> 1, y) < 0.1 ? "sand" : "linen";
  });
  sketch.lay();
}

function home(sketch: Sketch, look: number, colours: Colours): void {
  apron(sketch, 26 + look * 2, 21 + look);
  const [wide, tall] = [16 + look, 9 + (look >> 1)];
  if (look > 1) for (const x of [-wide - 7, wide + 7]) floodlight(sketch, x, -10, 14 + look * 4);
  if (look === 0) tree(sketch, "pine", 16, -11);
  if (look < 2) house(sketch, look ? -15 : -9, -10, { width: 15, height: 7 + look * 4, shutters: colours[0][1] });
  if (look === 1) {
    sketch.rect(-2, -16, 22, 5, crowd(colours)).rect(-2, -11, 22, 2, "linen").stand(-9, 7);
    awning(sketch, -3, -21, 24, colours[0]);
  }
  if (look > 1) stand(sketch, -tall, wide + look - 2, look * 3 - 1, colours, true);
  pitch(sketch, 3, wide, tall, look === 0);
  if (look > 2)
    for (const x of [-wide - 9, wide + 4]) {
      sketch.rect(x, -tall - look, 6, tall * 2 + look, crowd(colours));
      sketch.rect(x, tall, 6, 5, "linen").stand(tall + 5, 6);
    }
  if (look === 4) {
    sketch.rect(-wide - 4, 13, wide * 2 + 9, 4, (x) => (x % 4 ? colours[0][2] : colours[1][2]));
    sketch.rect(-wide - 4, 17, wide * 2 + 9, 7, (x, y) => (y > 18 && wrap(x + 1, 5) < 3 ? "slate" : "cream"));
    sketch.stand(24, 9);
  }
  if (look > 2) for (const x of [-wide - 9, wide + 9]) floodlight(sketch, x, 21, 16);
  if (look > 1) for (const x of look > 2 ? [-14, -3, 8] : [-3]) pennant(sketch, x, -tall - look * 3 - 6, 9, colours);
  else pennant(sketch, look ? 23 : 2, -9, 20, colours);
}

/** A satellite has no team, and so no pitch: it is a supporters' village. */
function satellite(sketch: Sketch, look: number, colours: Colours): void {
  apron(sketch, 23 + look * 2, 19 + look);
  if (look > 2) house(sketch, 14, -9, { width: 18, height: look * 4, wall: PEACH });
  else tree(sketch, "cypress", 16, -4);
  house(sketch, -8, -1, { width: 18 + look * 2, height: 8 + look * 2, wall: WHITE, isGabled: true });
  awning(sketch, -17 - look, -8, 18 + look * 2, colours[0]);
  pennant(sketch, -8, -19 - look * 2, 10, colours);
  tent(sketch, 11, 15, 9 + (look >> 1), colours);
  if (look > 0) tent(sketch, -14, 18, 6 + (look >> 1), colours);
}

export const drawGround = (kind: "home" | "satellite", look: number, kit: Kit): Scenery =>
  onCell((sketch) => (kind === "home" ? home : satellite)(sketch, look, coloursOf(kit)));

/** Supporters on the road. */
export function drawCoach([first, second]: Colours, facing: "left" | "right"): Scenery {
  const nose = facing === "left" ? -11 : 10;
  const paint = (sketch: Sketch): void => {
    sketch.rect(-11, -11, 22, 11, (x, y) => {
      if (y < -8) return x === nose ? undefined : "cream";
      if (y < -5) return wrap(x, 4) === 1 ? "linen" : "sky";
      return y === -4 ? second[2] : first[y === -1 ? 1 : 2];
    });
    for (const x of [-8, 5]) sketch.rect(x, -2, 3, 3, "ink").dot(x + 1, -1, "mist");
    sketch.dot(nose, -3, "gold").stand(1, 9);
  };
  return onCell(paint, 28, 24);
}
