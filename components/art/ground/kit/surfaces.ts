import type { TileKind } from "@/lib/ground/rules/tiles";
import { grain, patches } from "../../draw/texture";
import type { Colour } from "../../palette";
import { type Legend, type PixelMap, pixelMaps } from "../../pixels";
import type { Surface } from "./walls";

const SPROUTS = pixelMaps(`
  ..... ..... .l... ..... .w... ..... .r... .....
  .g.g. ...l. .g.l. l.l.. wyw.. ...y. rkr.. .mw..
  g.gg. .g.g. .g.g. g.g.l .w... .y.g. .g... smmm.
  .gg.. .gg.. ..g.. .gg.g .g... .g... .g... .pp..
`);
const PEBBLES = pixelMaps(`
  ..... ..... ..... .....
  .Pw.. ..... nn... .m...
  nnP.. .nnn. ...n. nn..P
  ..... ..... ..... .....
`);
const LEGEND: Legend = {
  g: "fern",
  l: "lime",
  p: "pine",
  w: "cream",
  y: "gold",
  r: "red",
  k: "garnet",
  m: "mist",
  s: "stone",
  n: "tan",
  P: "peach",
};

/** Small things dropped at most one to a cell of 8 × 8 pixels. The first of `maps` are the commonest. */
function strewn(x: number, y: number, maps: readonly PixelMap[], share: number): Colour | undefined {
  const luck = grain(x >> 3, y >> 3);
  if (luck > share) return undefined;
  const [across, down] = [(x & 7) - (Math.floor(luck * 4e3) & 3), (y & 7) - (Math.floor(luck * 9e4) & 3)];
  if (across < 0 || down < 0) return undefined;
  const roll = grain(y >> 3, x >> 3);
  const map = maps[Math.floor(roll < 0.9 ? (roll / 1.8) * maps.length : (roll - 0.9) * 10 * maps.length)];
  return LEGEND[map?.[down]?.[across] ?? "."];
}

/** Unmown grass with tufts and flowers, turning to straw as `drought` rises. */
export function wildGrass(x: number, y: number, drought = 0): Colour {
  const lush = patches(x, y * 1.5, 70) + (grain(x, y >> 1) - 0.5) * 0.13 - drought;
  const ground = lush > 0.6 ? "grass" : lush < 0.08 ? "olive" : "meadow";
  const sprout = strewn(x, y, SPROUTS, 0.16 + Math.abs(lush - 0.4) * 1.1);
  if (sprout) return sprout === "fern" && ground === "olive" ? "sand" : sprout;
  // Single blades, two pixels high, staggered from one column to the next.
  const blade = grain(x, (y + x) >> 1);
  if (blade > 0.07) return ground;
  return ground === "meadow" ? (blade < 0.012 ? "lime" : "grass") : "meadow";
}

function dirt(x: number, y: number): Colour {
  const [worn, speck] = [patches(x, y * 2.2, 30), grain(x >> 1, y)];
  if (speck < (worn - 0.56) * 0.9) return "tan";
  return strewn(x, y, PEBBLES, 0.45) ?? (speck < (0.3 - worn) * 0.7 ? "peach" : "sand");
}

function cobbles(x: number, y: number): Colour {
  const course = Math.floor(y / 6);
  const along = x + course * 4 + Math.floor(grain(course, 5) * 3);
  const [across, down, stone] = [along & 7, y - course * 6, grain(along >> 3, course)];
  if (across === 0 || down === 5 || ((across === 1 || across === 7) && (down === 0 || down === 4)))
    return grain(x >> 1, y >> 1) < 0.03 ? "olive" : down === 5 && stone < 0.5 ? "tan" : "mist";
  if (down === 0 || (across === 7 && stone > 0.5)) return stone < 0.14 ? "peach" : stone > 0.5 ? "cream" : "linen";
  return stone < 0.1 ? "sand" : stone < 0.26 ? "peach" : "linen";
}

export const SURFACES: Readonly<Record<TileKind, Surface>> = {
  grass: (x, y) => wildGrass(x, y),
  proGrass: (x, y) => {
    const isLight = (x >> 4) % 2 === 0;
    const blade = grain(x, y >> 1);
    if (blade < 0.03) return isLight ? "lime" : "grass";
    return isLight ? "grass" : "fern";
  },
  cobbles,
  dirt,
};
