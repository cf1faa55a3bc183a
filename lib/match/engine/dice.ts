/**
 * The match's chance: the sfc32 generator. The platform's `Random` hides its state in a closure;
 * this one is four integers, which a waiting match saves with everything else.
 */
export class Dice {
  a = 0;
  b = 0;
  c = 0;
  count = 0;

  /** From 0 up to, but not including, 1. */
  next(): number {
    const result = (this.a + this.b + this.count) | 0;
    this.count = (this.count + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return (result >>> 0) / 0x1_0000_0000;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** Bell-shaped around 0, with a deviation of 1 and never beyond 3. */
  bell(): number {
    return (this.next() + this.next() + this.next() - 1.5) * 2;
  }
}
