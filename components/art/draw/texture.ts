/** A fixed number from 0 to 1 for each pixel. */
export function grain(x: number, y: number): number {
  let word = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 71, 0x165667b1);
  word = Math.imul(word ^ (word >>> 15), 0x85ebca6b);
  return ((word ^ (word >>> 13)) >>> 0) / 2 ** 32;
}

const mix = (from: number, to: number, share: number): number => from * (1 - share) + to * share;

/** Grain that changes smoothly, in patches about `size` pixels across. */
export function patches(x: number, y: number, size: number): number {
  const column = Math.floor(x / size);
  const row = Math.floor(y / size);
  const across = x / size - column;
  const upper = mix(grain(column, row), grain(column + 1, row), across);
  const lower = mix(grain(column, row + 1), grain(column + 1, row + 1), across);
  return mix(upper, lower, y / size - row);
}

/** True for about `share` of all pixels, in an even weave. */
export function dither(x: number, y: number, share: number): boolean {
  return share > ([0.125, 0.625, 0.875, 0.375][(x & 1) + 2 * (y & 1)] ?? 0);
}
