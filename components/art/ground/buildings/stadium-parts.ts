import { grain } from "../../draw/texture";
import { turfAt } from "../../draw/turf";
import type { Colour } from "../../palette";
import { townsperson } from "../kit/crowd";
import { CONCRETE, type Material, STEEL } from "../kit/materials";
import type { Colours } from "../kit/props";
import type { Covering } from "../kit/roofs";
import type { Sketch } from "../kit/sketch";
import { lattice, post, wrap } from "../kit/walls";

/** The touchlines, from the footprint's top-left corner. */
const STADIUM_PITCH = { x: 42, y: 98, width: 172, height: 106 } as const;
export const CENTRE = 128;

function isChalk(x: number, y: number): boolean {
  const { width, height, y: top } = STADIUM_PITCH;
  const [across, down] = [Math.abs(x + 0.5 - CENTRE), Math.abs(y + 0.5 - top - height / 2)];
  const fromGoal = width / 2 - across;
  if (fromGoal < 0 || down > height / 2) return false;
  const isBox = (depth: number, half: number): boolean =>
    fromGoal < depth && down < half && (fromGoal > depth - 1 || down > half - 1);
  const isRing = (from: number, radius: number): boolean => Math.abs(Math.hypot(from, down * 1.15) - radius) < 0.6;
  if (fromGoal < 1 || down > height / 2 - 1 || x === CENTRE || isBox(28, 30) || isBox(10, 15)) return true;
  return isRing(across, 18) || (fromGoal > 28 && isRing(fromGoal - 19, 15));
}

/** Bare earth at a `wear` of 1, a lawn at 0. */
export function pitch(sketch: Sketch, wear: number): void {
  const { x, y, width, height } = STADIUM_PITCH;
  const apron = 12;
  sketch.rect(x - apron, y - apron, width + apron * 2, height + apron * 2, (column, row): Colour | undefined => {
    const outside = Math.max(x - column, column - x - width + 1, y - row, row - y - height + 1);
    if (isChalk(column, row)) return wear > 0.5 && grain(column, row) < 0.12 ? "linen" : "cream";
    if (wear > 0.5) {
      if (outside > 5 + grain(column >> 1, row >> 1) * 6) return undefined;
      const trodden = turfAt(column, row, true, 0.92 - Math.max(0, outside + 6) * 0.05);
      return trodden === "sand" && grain(column >> 2, row + 9) < 0.015 ? "tan" : trodden;
    }
    if (outside > 6) return outside === 7 ? "linen" : grain(column, row) < 0.1 ? "terracotta" : "clay";
    const isLight = Math.floor((column - x + 43) / 14.33) % 2 === 0;
    const fromWork = Math.hypot(wrap(column - 8, 80) - 40, row - y - height / 2);
    if (wear > 0) return turfAt(column, row, isLight, wear * (2 - fromWork / 14));
    return grain(column, row >> 1) < 0.004 ? "lime" : isLight ? "meadow" : "grass";
  });
  sketch.lay();
  for (const side of [-1, 1]) goal(sketch, CENTRE + side * (width / 2) - (side > 0 ? 1 : 0), y + height / 2, side);
  for (const left of [x, x + width - 1])
    for (const base of [y + 1, y + height])
      sketch.stamp(["wyyy", "wrrr", "w", "w", "w", "w"], left, base - 6, { w: "cream", y: "gold", r: "red" });
  sketch.hang(0);
}

function goal(sketch: Sketch, x: number, y: number, side: number): void {
  const [half, height] = [11, 11];
  for (let back = 1; back < 9; back++) {
    const top = y - half - height + Math.max(0, back - 3) * 2;
    sketch.rect(x + side * back, top, 1, y + half - top, (column, row) =>
      back === 8 || row === y + half - 1 ? "mist" : (column + row) % 2 ? "linen" : "stone",
    );
  }
  sketch
    .rect(x, y - half - height, 1, half * 2 + height, "cream")
    .rect(x + side, y - half - height, 1, half * 2, "cream");
  sketch.stand(y + half, 8);
}

export interface Stand {
  readonly x: number;
  readonly base: number;
  readonly width: number;
  readonly steps: number;
  /** Bare concrete without them. */
  readonly seats?: Colours;
}

const STEP = 8;

/** Terracing that faces the viewer, with a gangway every so often. Returns the row of its back wall. */
export function terracing(sketch: Sketch, { x, base, width, steps, seats }: Stand, paint = CONCRETE): number {
  const top = base - steps * STEP;
  sketch.rect(x, top - 5, width, 5, (_, y) => CONCRETE[y === top - 5 ? 3 : 1]);
  sketch.rect(x, top, width, steps * STEP, (column, y) => {
    const [out, down] = [Math.abs(column + 0.5 - CENTRE) + 4, (y - top) % STEP];
    if (column < x + 2 || column >= x + width - 2) return CONCRETE[column < CENTRE ? 1 : 3];
    if (out % 48 < 8) return down % 4 === 3 ? "stone" : down % 4 === 0 ? "cream" : "linen";
    if (!seats)
      return down < 4 ? (down > 1 ? paint[down === 2 ? 3 : 2] : "linen") : CONCRETE[down === 4 || out % 16 < 1 ? 0 : 1];
    const seat = seats[Math.floor((y - top) / STEP) === steps - 3 ? 1 : 0];
    const across = Math.floor(out) % 5;
    if (down > 5) return down === 6 ? "stone" : "mist";
    return across === 2 ? seat[0] : seat[down === 0 ? 3 : down === 3 ? 1 : 2];
  });
  sketch.stand(base, steps * 6);
  return top - 5;
}

/** The `few` who come to watch training, or a matchday's full house, on the lowest four steps. */
export function regulars(
  sketch: Sketch,
  { x, base, width }: Stand,
  few: number,
  colours: Colours,
  isPacked = false,
): void {
  const count = isPacked ? Math.floor(width / 3) : few;
  for (let at = 0; at < count; at++) {
    const step = 3 - Math.floor((at * 4) / count);
    townsperson(
      sketch,
      x + 8 + Math.floor(((at * 0.382 + 0.1) % 1) * (width - 16)),
      base - step * STEP - 4,
      colours,
    ).hang(0);
  }
}

/** A stand behind a goal, seen from above, climbing away from the pitch. */
export function endStand(sketch: Sketch, side: number, top: number, base: number, seats: Colours): void {
  for (let out = 0; out < 27; out++) {
    const [x, lift] = [side < 0 ? 28 - out : 227 + out, 5 + Math.floor(out / 6) * 4];
    sketch.rect(x, top - lift, 1, base - top + lift, (_, y) => {
      const along = y - top + lift;
      if (y >= base - lift) return y === base - lift ? "cream" : y > base - 3 ? "mist" : "linen";
      if (out > 23 || along < 2) return "cream";
      if (along % 42 > 36) return out % 3 ? "linen" : "stone";
      const seat = seats[Math.floor(out / 6) === 2 ? 1 : 0];
      return out % 6 < 2
        ? out % 6
          ? "stone"
          : "mist"
        : (seat[along % 4 === 0 ? 0 : out % 6 === 5 ? 3 : side < 0 ? 2 : 1 + (out % 2)] ?? "ink");
    });
  }
  sketch.stand(base, 14);
}

/** A canopy over the main stand, whose front edge arches by `arch` pixels. */
export function standRoof(
  sketch: Sketch,
  stand: Stand,
  edge: number,
  arch: number,
  roof: Covering,
  fascia: Material,
): void {
  const [x, width, depth] = [stand.x - 3, stand.width + 6, 24];
  for (let left = x + 4; left < x + width; left += Math.floor((width - 10) / 3))
    post(sketch, left, edge + 22, 22 + arch * (1 - ((left - CENTRE) / (width / 2)) ** 2), STEEL);
  for (let column = x; column < x + width; column++) {
    const front = edge - Math.round(arch * (1 - ((column + 0.5 - CENTRE) / (width / 2)) ** 2));
    sketch.rect(column, front - depth, 1, depth, (_, y) =>
      y >= front - 5 ? fascia[y === front - 5 ? 3 : y === front - 1 ? 1 : 2] : roof(column - x, y - front, 0),
    );
  }
  sketch.cast(stand.base, 50).hang(7);
}

export function dugout(sketch: Sketch, x: number, base: number, roof: Material): void {
  sketch
    .rect(x, base - 12, 30, 12, (column, y) =>
      column < x + 2 || column > x + 27 ? "linen" : y < base - 9 ? "ink" : "slate",
    )
    .rect(x + 2, base - 5, 26, 2, (_, y) => (y === base - 5 ? "sand" : "bark"))
    .rect(x + 5, base - 8, 2, 3, "sky")
    .rect(x - 1, base - 18, 32, 6, (column, y) => roof[y === base - 13 ? 0 : column % 3 ? 2 : 1])
    .stand(base, 13);
}

export function floodlight(sketch: Sketch, x: number, base: number, height: number, lamps: number): void {
  const [top, rows] = [base - height, lamps > 2 ? lamps - 1 : 1];
  if (lamps > 2) lattice(sketch, x, base, height, 5, 2);
  else post(sketch, x - 1, base, height, STEEL);
  const left = x - lamps * 2;
  const bulb = (colour: Colour) => (column: number, y: number) =>
    (column - left) % 4 > 0 && (y - top + rows * 4) % 4 > 0 ? colour : undefined;
  sketch.rect(left, top - rows * 4, lamps * 4 + 1, rows * 4 + 1, "slate");
  sketch.rect(left, top - rows * 4, lamps * 4, rows * 4, bulb("haze"));
  sketch.glow(left, top - rows * 4, lamps * 4, rows * 4, bulb("cream")).stand(base);
  sketch.lamp(x, top - rows * 2, 70 + lamps * 15, "flood");
}
