import { grain } from "../../draw/texture";
import { SPECTATORS } from "../../maps/props";
import type { Colour } from "../../palette";
import { tone } from "./materials";
import type { Colours } from "./props";
import type { Sketch } from "./sketch";

const SKINS: readonly Colour[] = ["bark", "tan", "sand", "peach", "peach"];
const HAIRS: readonly Colour[] = ["ink", "umber", "umber", "bark", "ochre", "mist"];

/** Paints a supporter from the head down to (x, base), `rows` pixels in all. Who it is follows from where they stand. */
export function townsperson(sketch: Sketch, x: number, base: number, colours: Colours, rows = 14): Sketch {
  const pick = (count: number, salt: number): number => Math.floor(grain(x + salt * 97, base) * count);
  const shirt = colours[pick(3, 1) === 0 ? 1 : 0];
  const map = (SPECTATORS[pick(SPECTATORS.length - 1, 2)] ?? []).slice(0, rows);
  const [h, s] = [tone(HAIRS, pick(HAIRS.length, 3)), tone(SKINS, pick(SKINS.length, 4))];
  const [left, top] = [Math.round(x) - 4, base - map.length];
  sketch.stamp(map, left, top, { h, s, e: "ink", t: shirt[2], p: "linen", b: "umber" });
  return sketch.shade(left, top + 6, 2, 6);
}
