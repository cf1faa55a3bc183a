import { Pixels, SHADOW } from "../../pixels";
import type { Sprite } from "../sprite";

/** One horizontal run of something standing, and how high above the ground it is. */
export interface Run {
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly height: number;
  /** Masonry blocks the light all the way down; a branch or a board doesn't. */
  readonly isSolid: boolean;
  /** A treetop is as deep as it is wide, so its shadow is too. */
  readonly isRound: boolean;
}

type Span = Pick<Run, "left" | "right" | "y">;

/** The sun is a little in front as well as to the right, so shadows lean up the screen. */
const LEAN = 0.22;

export function shadowOf({ left, right, y, height, isSolid }: Run, length: number): Span {
  const reach = Math.round(height * length) + 1;
  return { left: left - reach, right: isSolid ? right : right - reach, y: y + Math.round(height * (1 - LEAN)) };
}

function swollen({ left, right, y }: Span): Span[] {
  const half = Math.floor((right - left) / 5);
  return Array.from({ length: half * 2 + 1 }, (_, row) => {
    const inset = Math.round(((right - left) / 2) * (1 - Math.sqrt(1 - ((row - half) / (half + 1)) ** 2)));
    return { left: left + inset, right: right - inset, y: y + row - half };
  });
}

export function castShadow(runs: readonly Run[], length: number): Sprite {
  const cast = runs.flatMap((run) => (run.isRound ? swollen(shadowOf(run, length)) : shadowOf(run, length)));
  const left = cast.reduce((least, run) => Math.min(least, run.left), 0) - 1;
  const top = cast.reduce((least, run) => Math.min(least, run.y), 0) - 1;
  const width = cast.reduce((most, run) => Math.max(most, run.right), 0) + 2 - left;
  const height = cast.reduce((most, run) => Math.max(most, run.y), 0) + 2 - top;
  const pixels = new Pixels(width, height);
  const words = new Uint32Array(pixels.data.buffer);
  const shade = packed(SHADOW.rgb, SHADOW.alpha);
  for (const run of cast) {
    const row = (run.y - top) * width - left;
    words.fill(shade, row + run.left, row + run.right + 1);
  }
  return { pixels, anchorX: -left, anchorY: -top };
}

/** One pixel as a single word, for filling many at once. */
export function packed(rgb: number, alpha = 255): number {
  return new Uint32Array(Uint8Array.of(rgb >> 16, (rgb >> 8) & 255, rgb & 255, alpha).buffer)[0] ?? 0;
}
