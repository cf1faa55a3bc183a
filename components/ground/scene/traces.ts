import type { Point } from "@/components/art/ground/sprite";

/** How long each kind of trace lasts, in seconds. */
export const LIFETIME = { footprints: 30, dust: 0.6, coins: 0.9 } as const;
type TraceKind = keyof typeof LIFETIME;

interface Trace extends Point {
  readonly madeAt: number;
}

/** What people leave behind them, oldest first. */
export class Traces {
  readonly footprints: Trace[] = [];
  readonly dust: Trace[] = [];
  readonly coins: Trace[] = [];
  time = 0;

  leave(kind: TraceKind, { x, y }: Point): void {
    this[kind].push({ x: Math.round(x), y: Math.round(y), madeAt: this.time });
  }

  pass(seconds: number): void {
    this.time += seconds;
    for (const kind of ["footprints", "dust", "coins"] as const) {
      const firstKept = this[kind].findIndex(({ madeAt }) => this.time - madeAt < LIFETIME[kind]);
      this[kind].splice(0, firstKept < 0 ? Infinity : firstKept);
    }
  }
}
