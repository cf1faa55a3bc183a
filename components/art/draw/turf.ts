import type { Colour } from "../palette";
import { grain, patches } from "./texture";

/** Mown grass that thins to straw and then bare earth as `wear` rises from 0 to 1. */
export function turfAt(x: number, y: number, isLightStripe: boolean, wear: number): Colour {
  const speck = grain(x, y);
  const bare = Math.max(0, wear) + patches(x, y * 2, 11) * 0.42 + grain(x >> 1, y + 500) * 0.2;
  if (bare > 0.86) return speck < 0.07 ? "tan" : "sand";
  if (bare > 0.74) return speck < 0.3 ? "sand" : "olive";
  if (bare > 0.57) return "olive";
  if (speck < 0.006) return "lime";
  const isTuft = grain(x, y >> 1) > 0.955;
  return isLightStripe === isTuft ? "grass" : "meadow";
}
