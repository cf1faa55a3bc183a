import type { Kit } from "@/lib/clubs/rules/kit";
import type { Colour } from "../../palette";
import type { Legend, PixelMap } from "../../pixels";
import { LEGEND, PROPS } from "../maps/props";
import { cloth, GOLD, type Material, RED, WHITE, WOOD } from "./materials";
import type { Sketch } from "./sketch";
import { post, wrap } from "./walls";

export type Colours = readonly [Material, Material];
export const SENYERA: Colours = [GOLD, RED];
export const coloursOf = (kit: Kit): Colours => [cloth(kit.primary), cloth(kit.secondary)];

function legendOf([first, second]: Colours): Legend {
  return { ...LEGEND, 1: first[2], 2: first[1], 3: second[2], 4: second[1] };
}

/** Paints a map with the middle of its foot at (x, base). */
export function picture(sketch: Sketch, map: PixelMap, x: number, base: number, colours?: Colours): Sketch {
  return sketch.stamp(map, x - ((map[0]?.length ?? 0) >> 1), base - map.length, colours ? legendOf(colours) : LEGEND);
}

export function doubled(map: PixelMap): PixelMap {
  return map.flatMap((row) => Array<string>(2).fill(row.replace(/./g, "$&$&")));
}

type Placed = readonly [name: keyof typeof PROPS, x: number, base: number];

/** Stands things on the ground, in the order given. */
export function scatter(sketch: Sketch, things: readonly Placed[], colours?: Colours): void {
  for (const [name, x, base] of things) picture(sketch, PROPS[name], x, base, colours).stand(base);
}

/** Puts things on a roof or a wall. */
export function perch(sketch: Sketch, things: readonly Placed[], colours?: Colours): void {
  for (const [name, x, base] of things) picture(sketch, PROPS[name], x, base, colours).hang(1);
}

/** A flag in the sea breeze, on a pole whose foot is at (x, base). */
export function flag(sketch: Sketch, x: number, base: number, height: number, colours: Colours, length = 14): void {
  const [top, drop] = [base - height, 9];
  const band = colours === SENYERA ? 1 : 3;
  for (let along = 1; along <= length; along++) {
    const wave = along / 2.2 + x;
    const lift = top + 2 + Math.round(Math.sin(wave) * Math.min(1, along / 4));
    sketch.rect(x + along, lift, 1, drop, (_, y) => {
      const stripe = colours[Math.floor((y - lift) / band) % 2 ? 1 : 0];
      return stripe[Math.cos(wave) > 0.55 ? 1 : 2];
    });
  }
  sketch.rect(x, top, 1, height, "linen").dot(x, top, "gold").hang(0);
}

/** A long cloth with a swallow tail, hung on a wall. */
export function banner(sketch: Sketch, x: number, y: number, height: number, [first, second]: Colours): void {
  sketch
    .rect(x - 3, y, 7, height, (column, row) => {
      const out = Math.abs(column - x);
      return row > y + height - 4 + out ? undefined : (out < 2 ? second : first)[column === x - 3 ? 1 : 2];
    })
    .rect(x - 4, y, 9, 1, "gold")
    .hang(1);
}

type Span = readonly [fromX: number, fromY: number, toX: number, toY: number];

function cord(sketch: Sketch, span: Span, gap: number, hang: (x: number, y: number, count: number) => void): void {
  const [fromX, fromY, toX, toY] = span;
  const heightAt = (x: number): number => {
    const along = (x - fromX) / (toX - fromX);
    return Math.round(fromY + (toY - fromY) * along + along * (1 - along) * (toX - fromX) * 0.4);
  };
  for (let x = fromX; x < toX; x++) sketch.line(x, heightAt(x), x + 1, heightAt(x + 1), "umber");
  for (let x = fromX + 2, count = 0; x < toX - gap + 3; x += gap) hang(x, heightAt(x + 2) + 1, count++);
  sketch.inlay();
}

export function bunting(sketch: Sketch, span: Span, [first, second]: Colours): void {
  cord(sketch, span, 6, (x, y, count) => {
    const [deep, shade, base] = count % 2 ? second : first;
    sketch.stamp(["sbbbb", "dsbbd", ".sbb.", ".dbd.", "..d.."], x, y, { d: deep, s: shade, b: base });
  });
}

export function fairyLights(sketch: Sketch, span: Span): void {
  const bulbs: readonly Colour[] = ["gold", "coral", "cream", "sky"];
  cord(sketch, span, 6, (x, y, count) => {
    const bulb = bulbs[count % bulbs.length] ?? "gold";
    sketch.rect(x + 1, y, 2, 2, bulb).glow(x + 1, y, 2, 2, bulb);
  });
}

/** The kit, out to dry between two poles. */
export function washingLine(sketch: Sketch, x: number, base: number, width: number, colours: Colours): void {
  for (const left of [x, x + width]) post(sketch, left, base, 20, WOOD, 1);
  cord(sketch, [x, base - 19, x + width, base - 19], width * 2, () => undefined);
  for (let left = x + 6; left < x + width - 3; left += 10) picture(sketch, PROPS.shirt, left, base - 10, colours);
  sketch.stand(base);
}

/** Striped canvas that falls from a point: a parasol or the top of a tent. */
export function canopy(sketch: Sketch, x: number, top: number, radius: number, height: number, colours: Colours): void {
  const gores = Math.max(3, Math.round(radius / 8));
  const bulge = radius / 5;
  const skirt = radius > 20 ? 5 : 2;
  sketch.rect(x - radius, top, radius * 2, Math.ceil(height + bulge + skirt), (column, y) => {
    const offset = (column + 0.5 - x) / radius;
    const rim = height + bulge * Math.sqrt(1 - offset * offset);
    const fall = Math.min(1, (y + 1 - top) / rim);
    const across = offset / (radius > 20 ? fall * 0.45 + fall ** 2.4 * 0.55 + 0.02 : fall ** 0.6);
    if (Math.abs(across) > 1) return undefined;
    const gore = (across * 0.6 + Math.asin(across) * 0.255) * gores + 0.5;
    const [material, within] = [colours[wrap(Math.floor(gore), 2) ? 1 : 0], Math.abs(wrap(gore, 1) - 0.5)];
    const below = y + 1 - top - rim;
    if (below > skirt - within * within * skirt * 2.4) return undefined;
    if (below > 0) return material[across < -0.5 ? 0 : 1];
    return material[across < -0.5 ? 1 : below > -1.2 ? 3 : 2];
  });
}

export function parasol(sketch: Sketch, x: number, base: number, material: Material): void {
  scatter(sketch, [["terrace", x, base]]);
  sketch.rect(x, base - 18, 1, 11, "linen");
  canopy(sketch, x, base - 28, 13, 7, [material, WHITE]);
  sketch.stand(base);
}
