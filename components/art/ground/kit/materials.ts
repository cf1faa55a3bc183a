import { type Colour, KIT_RAMPS, type Ramp } from "../../palette";
import type { KitColour } from "@/lib/clubs/rules/kit";

export type Material = readonly [deep: Colour, shade: Colour, base: Colour, light: Colour];

/** Each colour out of the sun. Repeating the step ends at ink. */
export const DARKER: Readonly<Record<Colour, Colour>> = {
  ink: "ink",
  slate: "ink",
  stone: "slate",
  mist: "stone",
  linen: "mist",
  cream: "linen",
  wine: "ink",
  garnet: "wine",
  red: "garnet",
  coral: "terracotta",
  rose: "coral",
  purple: "night",
  umber: "ink",
  bark: "umber",
  brick: "wine",
  terracotta: "brick",
  clay: "terracotta",
  orange: "terracotta",
  ochre: "bark",
  gold: "ochre",
  tan: "bark",
  sand: "tan",
  peach: "sand",
  forest: "ink",
  pine: "forest",
  jade: "pine",
  fern: "pine",
  grass: "pine",
  meadow: "pine",
  lime: "grass",
  olive: "pine",
  night: "ink",
  navy: "night",
  sea: "navy",
  sky: "sea",
  cyan: "sea",
  haze: "sky",
};

export const CLAY: Material = ["brick", "terracotta", "clay", "sand"];
export const BRICK: Material = ["wine", "brick", "terracotta", "clay"];
export const WHITE: Material = ["mist", "linen", "cream", "cream"];
export const SANDSTONE: Material = ["bark", "tan", "sand", "peach"];
export const PEACH: Material = ["tan", "sand", "peach", "cream"];
export const CONCRETE: Material = ["stone", "mist", "linen", "cream"];
export const STEEL: Material = ["slate", "stone", "mist", "linen"];
export const IRON: Material = ["ink", "slate", "stone", "mist"];
export const WOOD: Material = ["umber", "bark", "tan", "sand"];
export const GOLD: Material = ["bark", "ochre", "gold", "cream"];
export const ORANGE: Material = ["brick", "terracotta", "orange", "gold"];
export const RED: Material = ["wine", "garnet", "red", "coral"];
export const GARNET: Material = ["ink", "wine", "garnet", "red"];
export const ROSE: Material = ["garnet", "coral", "rose", "peach"];
export const PURPLE: Material = ["ink", "night", "purple", "rose"];
export const NAVY: Material = ["ink", "night", "navy", "sea"];
export const BLUE: Material = ["night", "navy", "sea", "sky"];
export const GREEN: Material = ["forest", "pine", "jade", "lime"];

export function cloth(colour: KitColour): Material {
  const ramp: Ramp = KIT_RAMPS[colour];
  return [DARKER[ramp[0]], ...ramp];
}

/** The nearest of a list of shades, darkest first. */
export function tone(shades: readonly Colour[], step: number): Colour {
  return shades[Math.max(0, Math.min(shades.length - 1, Math.round(step)))] ?? "ink";
}
