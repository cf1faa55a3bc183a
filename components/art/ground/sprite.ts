import type { Pixels } from "../pixels";

export const TILE = 32;
/** How far a building may rise above its footprint. */
export const HEADROOM = 36;
/** Shadow length for each pixel of height, with the sun at its highest. */
export const NOON = 0.45;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** To put the anchor on (x, y), draw the pixels at (x - anchorX, y - anchorY). */
export interface Sprite {
  readonly pixels: Pixels;
  readonly anchorX: number;
  readonly anchorY: number;
}

/** A pool of light at night, measured from the anchor. A floodlight's point is its head, and a halo hangs round a bulb. */
export interface Light extends Point {
  readonly radius: number;
  readonly kind: "lamp" | "flood" | "halo";
}

/** Something that stands on the ground. Its shadow comes apart, because it moves with the hour. */
export interface Scenery extends Sprite {
  shadow(length?: number): Sprite;
  /** Lit windows and bulbs, to lay over `pixels` at night. */
  readonly glow: Pixels;
  readonly lights: readonly Light[];
  readonly chimneys: readonly Point[];
}

function put(target: Pixels, sprite: Sprite, x: number, y: number): Pixels {
  return target.draw(sprite.pixels, x - sprite.anchorX, y - sprite.anchorY);
}

/** Stands scenery on `target` with its noon shadow. */
export function putAtNoon(target: Pixels, scenery: Scenery, x: number, y: number): Pixels {
  return put(put(target, scenery.shadow(), x, y), scenery, x, y);
}
