import { type Colour, PALETTE } from "./palette";

/** Rows of letters, one a pixel. A dot is empty. */
export type PixelMap = readonly string[];
export type Legend = Readonly<Record<string, Colour | undefined>>;
/** One colour, or a colour chosen for each pixel; nothing leaves the pixel as it is. */
export type Paint = Colour | ((x: number, y: number) => Colour | undefined);

export const SHADOW = { rgb: PALETTE.night, alpha: 72 } as const;
const OUTLINES = [PALETTE.ink, PALETTE.wine, PALETTE.umber, PALETTE.forest, PALETTE.night];

const channels = (rgb: number): [number, number, number] => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];

/** The dark colour nearest in hue, so that a red shirt is edged in wine and a pine in forest green. */
function outlineOf(rgb: number): number {
  const [red, green, blue] = channels(rgb);
  const distance = (dark: number): number => {
    const [r, g, b] = channels(dark);
    return (r - red / 3) ** 2 + (g - green / 3) ** 2 + (b - blue / 3) ** 2;
  };
  return OUTLINES.reduce((best, dark) => (distance(dark) < distance(best) ? dark : best));
}

const OUTLINE_OF = new Map<number, number>(Object.values(PALETTE).map((rgb) => [rgb, outlineOf(rgb)]));

/** An RGBA picture in plain memory, so that the same drawing serves a canvas, a server-rendered page and a PNG. */
export class Pixels {
  readonly data: Uint8ClampedArray<ArrayBuffer>;
  // The rows painted so far, so that a small shadow on a large scene is quick.
  private firstRow = Infinity;
  private lastRow = -1;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8ClampedArray(width * height * 4);
  }

  alphaAt(x: number, y: number): number {
    return this.contains(x, y) ? (this.data[(y * this.width + x) * 4 + 3] ?? 0) : 0;
  }

  rgbAt(x: number, y: number): number {
    const at = (y * this.width + x) * 4;
    return ((this.data[at] ?? 0) << 16) | ((this.data[at + 1] ?? 0) << 8) | (this.data[at + 2] ?? 0);
  }

  dot(x: number, y: number, paint: Paint): this {
    const colour = typeof paint === "string" ? paint : paint(x, y);
    if (colour) this.put(x, y, PALETTE[colour], 255);
    return this;
  }

  rect(left: number, top: number, width: number, height: number, paint: Paint): this {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.dot(x, y, paint);
    return this;
  }

  ellipse(centreX: number, centreY: number, radiusX: number, radiusY: number, paint: Paint): this {
    for (let y = Math.floor(centreY - radiusY); y <= centreY + radiusY; y++)
      for (let x = Math.floor(centreX - radiusX); x <= centreX + radiusX; x++)
        if (((x + 0.5 - centreX) / radiusX) ** 2 + ((y + 0.5 - centreY) / radiusY) ** 2 <= 1) this.dot(x, y, paint);
    return this;
  }

  line(fromX: number, fromY: number, toX: number, toY: number, paint: Paint): this {
    const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
    for (let step = 0; step <= steps; step++)
      this.dot(
        Math.round(fromX + ((toX - fromX) * step) / steps),
        Math.round(fromY + ((toY - fromY) * step) / steps),
        paint,
      );
    return this;
  }

  stamp(map: PixelMap, left: number, top: number, legend: Legend): this {
    map.forEach((row, y) => [...row].forEach((letter, x) => this.dot(left + x, top + y, () => legend[letter])));
    return this;
  }

  draw(source: Pixels, left: number, top: number): this {
    for (let y = 0; y < source.height; y++)
      for (let x = 0; x < source.width; x++) this.put(left + x, top + y, source.rgbAt(x, y), source.alphaAt(x, y));
    return this;
  }

  /** Lays a see-through shadow in the shape of whatever `shape` paints. */
  shadow(shape: (mask: Pixels) => unknown): this {
    const mask = new Pixels(this.width, this.height);
    shape(mask);
    for (let y = mask.firstRow; y <= mask.lastRow; y++)
      for (let x = 0; x < this.width; x++) if (mask.alphaAt(x, y) > 0) this.put(x, y, SHADOW.rgb, SHADOW.alpha);
    return this;
  }

  /** A copy with a dark, tinted line round everything solid. */
  outlined(): Pixels {
    const result = new Pixels(this.width, this.height).draw(this, 0, 0);
    for (let y = 0; y < this.height; y++)
      for (let x = 0; x < this.width; x++) {
        if (this.alphaAt(x, y) === 255) continue;
        const rgb =
          this.solidAt(x, y + 1) ?? this.solidAt(x + 1, y) ?? this.solidAt(x - 1, y) ?? this.solidAt(x, y - 1);
        if (rgb !== undefined) result.put(x, y, OUTLINE_OF.get(rgb) ?? outlineOf(rgb), 255);
      }
    return result;
  }

  enlarged(scale: number): Pixels {
    const result = new Pixels(this.width * scale, this.height * scale);
    for (let y = 0; y < result.height; y++)
      for (let x = 0; x < result.width; x++) {
        const [fromX, fromY] = [Math.floor(x / scale), Math.floor(y / scale)];
        result.put(x, y, this.rgbAt(fromX, fromY), this.alphaAt(fromX, fromY));
      }
    return result;
  }

  private solidAt(x: number, y: number): number | undefined {
    return this.alphaAt(x, y) === 255 ? this.rgbAt(x, y) : undefined;
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private put(x: number, y: number, rgb: number, alpha: number): void {
    if (alpha === 0 || !this.contains(x, y)) return;
    const at = (y * this.width + x) * 4;
    this.firstRow = Math.min(this.firstRow, y);
    this.lastRow = Math.max(this.lastRow, y);
    const { data } = this;
    const below = data[at + 3] ?? 0;
    const kept = below === 255 ? 1 - alpha / 255 : 0;
    data[at] = (rgb >> 16) * (1 - kept) + (data[at] ?? 0) * kept;
    data[at + 1] = ((rgb >> 8) & 255) * (1 - kept) + (data[at + 1] ?? 0) * kept;
    data[at + 2] = (rgb & 255) * (1 - kept) + (data[at + 2] ?? 0) * kept;
    data[at + 3] = Math.max(alpha, below);
  }
}

/** Reads a map written as a block of text. */
export function pixelMap(text: string): PixelMap {
  return text.trim().split(/\s+/);
}

/** Reads several maps written side by side, such as the frames of a cycle. */
export function pixelMaps(text: string): PixelMap[] {
  const rows = text
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ""));
}

export function flipped(map: PixelMap): PixelMap {
  return map.map((row) => [...row].reverse().join(""));
}

/** The whole of a symmetrical shape, from its left half. */
export function mirrored(half: PixelMap): PixelMap {
  return flipped(half).map((right, y) => half[y] + right);
}

export function sideBySide(pictures: readonly Pixels[]): Pixels {
  const width = pictures.reduce((sum, picture) => sum + picture.width, 0);
  const strip = new Pixels(width, Math.max(...pictures.map((picture) => picture.height)));
  let left = 0;
  for (const picture of pictures) {
    strip.draw(picture, left, 0);
    left += picture.width;
  }
  return strip;
}
