import { type Colour, PALETTE } from "../../palette";
import { type Paint, Pixels } from "../../pixels";
import { type Light, NOON, type Point, type Scenery } from "../sprite";
import { DARKER } from "./materials";
import { castShadow, packed, type Run, shadowOf } from "./shadow";

const COLOURS = Object.keys(PALETTE) as Colour[];
/** Colours are kept as numbers from 1; nought is empty. */
const CODES = new Map(COLOURS.map((colour, at) => [colour, at + 1]));
const codeOf = (colour: Colour): number => CODES.get(colour) ?? 0;
const byCode = (value: (colour: Colour) => number): number[] => [0, ...COLOURS.map(value)];

const OUTLINE_COLOURS: readonly Colour[] = ["ink", "slate", "wine", "umber", "forest", "night"];
const outlineOf = (colour: Colour): Colour =>
  OUTLINE_COLOURS.includes(DARKER[colour]) ? DARKER[colour] : outlineOf(DARKER[colour]);

const WORDS = byCode((colour) => packed(PALETTE[colour]));
const SHADED = byCode((colour) => codeOf(DARKER[colour]));
const OUTLINED = byCode((colour) => codeOf(outlineOf(colour)));

/**
 * Builds scenery piece by piece, from back to front. Paint a piece with the usual shapes, then say what it is:
 * it lies flat (`lay`), hangs on what is behind it (`hang`) or stands on the ground (`stand`).
 */
export class Sketch extends Pixels {
  readonly lights: Light[] = [];
  readonly chimneys: Point[] = [];
  private readonly wet: Uint8Array;
  private readonly wetGlow: Uint8Array;
  private readonly dry: Uint8Array;
  private readonly dryGlow: Uint8Array;
  /** Flat pixels that are still in the sun. */
  private readonly sunlit: Uint8Array;
  private readonly runs: Run[] = [];
  private box = { left: Infinity, top: Infinity, right: -1, bottom: -1 };

  /** Shapes are measured from the anchor. */
  constructor(
    width: number,
    height: number,
    private readonly anchor: Point,
  ) {
    super(width, height);
    const sheet = (): Uint8Array => new Uint8Array(width * height);
    [this.wet, this.wetGlow, this.dry, this.dryGlow, this.sunlit] = [sheet(), sheet(), sheet(), sheet(), sheet()];
  }

  override dot(x: number, y: number, paint: Paint): this {
    const colour = typeof paint === "string" ? paint : paint(x, y);
    const at = this.indexOf(x, y);
    if (!colour || at < 0) return this;
    this.wet[at] = codeOf(colour);
    this.wetGlow[at] = 0;
    const [column, row, box] = [at % this.width, Math.floor(at / this.width), this.box];
    if (column < box.left) box.left = column;
    if (column > box.right) box.right = column;
    if (row < box.top) box.top = row;
    if (row > box.bottom) box.bottom = row;
    return this;
  }

  /** Takes the sun off part of the piece being painted. */
  shade(left: number, top: number, width: number, height: number): this {
    return this.each(left, top, width, height, (at) => (this.wet[at] = SHADED[this.wet[at] ?? 0] ?? 0));
  }

  /** Says how part of the piece being painted looks once it is lit from within. */
  glow(left: number, top: number, width: number, height: number, paint: Paint): this {
    return this.each(left, top, width, height, (at, x, y) => {
      const colour = typeof paint === "string" ? paint : paint(x, y);
      if (colour && this.wet[at]) this.wetGlow[at] = codeOf(colour);
    });
  }

  lamp(x: number, y: number, radius: number, kind: Light["kind"] = "lamp"): this {
    this.lights.push({ x, y, radius, kind });
    return this;
  }

  /** Turf or soil: no outline, and shadows fall on it. */
  lay(): this {
    return this.settle(false, 1);
  }

  /** Detail on what is already there, with no outline. */
  inlay(): this {
    return this.settle(false, 0);
  }

  /** Outlined, and shading what is behind it down to `drop` pixels below. */
  hang(drop = 1): this {
    const [across, down] = [Math.min(drop, 3), drop];
    this.eachWet((at) => {
      const behind = at + (down + 1) * this.width - across - 1;
      if (drop > 0 && this.dry[behind]) this.dry[behind] = SHADED[this.dry[behind] ?? 0] ?? 0;
    });
    return this.settle(true, 0);
  }

  /** Outlined, with its foot on row `base`. Give masonry its `height`: whatever is painted above that is its top. */
  stand(base: number, height?: number): this {
    this.cast(base, height);
    return this.settle(true, 0);
  }

  /** Stands a tree. */
  grow(base: number): this {
    return this.cast(base, undefined, true).settle(true, 0);
  }

  /** Makes the piece being painted throw a shadow on the ground. */
  cast(base: number, height?: number, isRound = false): this {
    let start = 0;
    this.eachWet((at) => {
      if (!this.wet[at - 1]) start = at;
      if (this.wet[at + 1]) return;
      const [left, y] = [(start % this.width) - this.anchor.x, Math.floor(at / this.width) - this.anchor.y];
      const above = Math.max(0, Math.min(base - y, height ?? Infinity));
      const run = { left, right: left + at - start, y, height: above, isSolid: height !== undefined, isRound };
      this.runs.push(run);
      this.shadeGround(run);
    });
    return this;
  }

  finish(): Scenery {
    const develop = (codes: Uint8Array): Pixels => {
      const pixels = new Pixels(this.width, this.height);
      const words = new Uint32Array(pixels.data.buffer);
      for (let at = 0; at < codes.length; at++) words[at] = WORDS[codes[at] ?? 0] ?? 0;
      return pixels;
    };
    const { runs, lights, chimneys, anchor } = this;
    const shadow: Scenery["shadow"] = (length = NOON) => castShadow(runs, length);
    const [pixels, glow] = [develop(this.dry), develop(this.dryGlow)];
    return { pixels, glow, anchorX: anchor.x, anchorY: anchor.y, lights, chimneys, shadow };
  }

  private shadeGround(run: Run): void {
    const { left, right, y } = shadowOf(run, NOON);
    this.each(left, y, right - left + 1, 1, (at) => {
      if (this.sunlit[at]) [this.dry[at], this.sunlit[at]] = [SHADED[this.dry[at] ?? 0] ?? 0, 0];
    });
  }

  private settle(isOutlined: boolean, sunlit: number): this {
    const { wet, dry, dryGlow, width } = this;
    const sides = isOutlined ? [-1, 1, -width, width] : [];
    this.eachWet((at) => {
      dry[at] = wet[at] ?? 0;
      dryGlow[at] = this.wetGlow[at] ?? 0;
      this.sunlit[at] = sunlit;
      for (const side of sides) {
        if (wet[at + side]) continue;
        dry[at + side] = OUTLINED[wet[at] ?? 0] ?? 0;
        dryGlow[at + side] = this.sunlit[at + side] = 0;
      }
    });
    if (this.box.bottom >= 0) wet.fill(0, this.box.top * width, (this.box.bottom + 1) * width);
    this.box = { left: Infinity, top: Infinity, right: -1, bottom: -1 };
    return this;
  }

  private eachWet(visit: (at: number) => void): void {
    const { left, top, right, bottom } = this.box;
    for (let row = top; row <= bottom; row++)
      for (let at = row * this.width + left; at <= row * this.width + right; at++) if (this.wet[at]) visit(at);
  }

  private each(
    left: number,
    top: number,
    width: number,
    height: number,
    visit: (at: number, x: number, y: number) => unknown,
  ): this {
    for (let y = top; y < top + height; y++)
      for (let x = left; x < left + width; x++) {
        const at = this.indexOf(x, y);
        if (at >= 0) visit(at, x, y);
      }
    return this;
  }

  /** The rim is kept for outlines. */
  private indexOf(x: number, y: number): number {
    const [column, row] = [Math.floor(x) + this.anchor.x, Math.floor(y) + this.anchor.y];
    return column < 1 || row < 1 || column >= this.width - 1 || row >= this.height - 1 ? -1 : row * this.width + column;
  }
}
