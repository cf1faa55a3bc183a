import { PNG } from "pngjs";
import { SHADOW } from "@/components/art/pixels";

const RGBA = 6;

function decode(file: Buffer): ReturnType<typeof PNG.sync.read> | undefined {
  try {
    return PNG.sync.read(file);
  } catch {
    return undefined;
  }
}

/** What is wrong with a sprite's PNG, each kind of fault once and where it was first seen. */
export function pngFaults(file: Buffer): string[] {
  const png = decode(file);
  if (!png) return ["is not a PNG"];
  if (png.colorType !== RGBA) return ["has no RGBA channel"];
  const faults = new Map<string, string>();
  const note = (fault: string, x: number, y: number): void => {
    if (!faults.has(fault)) faults.set(fault, `${fault} at ${x},${y}`);
  };
  for (let y = 0; y < png.height; y++)
    for (let x = 0; x < png.width; x++) {
      const at = (y * png.width + x) * 4;
      const [rgb, alpha] = [png.data.readUIntBE(at, 3), png.data.readUInt8(at + 3)];
      const isOnEdge = x === 0 || y === 0 || x === png.width - 1 || y === png.height - 1;
      if (isOnEdge && alpha > 0) note("is not transparent outside", x, y);
      // The shadow is the only thing that is see-through. Anything else is a fringe left by smoothing.
      const isShadow = rgb === SHADOW.rgb && alpha === SHADOW.alpha;
      if (alpha > 0 && alpha < 255 && !isShadow) note("has a halo", x, y);
    }
  return [...faults.values()];
}
