import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A stream of chance. Rules take one as an argument, so the same seed always tells the same story. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** A whole number, both ends included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  /** Bell-shaped, and never further than about 3.5 deviations from the mean. */
  normal(mean: number, deviation: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/** Spreads any text over four 32-bit words, so that neighbouring seeds give unrelated streams. */
export function seedWords(seed: string): number[] {
  return [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98].map((start) => {
    let word = start;
    for (let index = 0; index < seed.length; index++) {
      word = Math.imul(word ^ seed.charCodeAt(index), 0x85ebca6b);
      word ^= word >>> 15;
    }
    word = Math.imul(word, 0xc2b2ae35);
    return word ^ (word >>> 16);
  });
}

/** The stream named by its parts: `seededRandom(worldSeed, "squad", clubId)`. */
export function seededRandom(...seed: readonly (string | number)[]): Random {
  const generator = xoroshiro128plusFromState(seedWords(seed.join("/")));
  const next = (): number => uniformFloat64(generator);
  const int = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    next,
    int,
    chance: (probability) => next() < probability,
    normal: (mean, deviation) => mean + (next() + next() + next() + next() - 2) * Math.sqrt(3) * deviation,
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new RangeError("Cannot pick from an empty list");
      return items[int(0, items.length - 1)] as T;
    },
    shuffle<T>(items: readonly T[]): T[] {
      const remaining = [...items];
      return items.flatMap(() => remaining.splice(int(0, remaining.length - 1), 1));
    },
  };
}
