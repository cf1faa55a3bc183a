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
  g: "grass",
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
  const ground = lush > 0.68 ? "grass" : lush < 0.02 ? "olive" : "meadow";
  const sprout = strewn(x, y, SPROUTS, 0.3);
  return sprout === "grass" && ground === "grass" ? "meadow" : (sprout ?? ground);
}

function cobbles(x: number, y: number): Colour {
  const course = Math.floor(y / 6);
  const along = x + course * 4 + Math.floor(grain(course, 5) * 3);
  const [across, down, stone] = [along & 7, y - course * 6, grain(along >> 3, course)];
  if (across === 0 || down === 5 || ((across === 1 || across === 7) && (down === 0 || down === 4)))
    return grain(x >> 1, y >> 1) < 0.03 ? "olive" : "mist";
  if (down === 0 || (across === 7 && stone > 0.5)) return stone < 0.14 ? "peach" : stone > 0.5 ? "cream" : "linen";
  return stone < 0.07 ? "sand" : stone < 0.2 ? "peach" : "linen";
}

export const SURFACES: Readonly<Record<TileKind, Surface>> = {
  grass: (x, y) => wildGrass(x, y),
  proGrass: (x, y) => {
    const isLight = (x >> 4) % 2 === 0;
    const blade = grain(x, y >> 1);
    if (isLight) return (x + y) % 2 === 0 || blade < 0.1 ? "meadow" : "jade";
    return blade < 0.02 ? "lime" : "jade";
  },
  cobbles,
  dirt: (x, y) => strewn(x, y, PEBBLES, 0.4) ?? (grain(x, y) < patches(x, y * 2, 24) * 0.2 - 0.07 ? "tan" : "sand"),
};
