import { toCanvas } from "@/components/art/canvas";
import type { Light, Scenery } from "@/components/art/ground/sprite";
import { kept } from "./atlas";
import type { Daylight } from "./daylight";
import type { Frame, Piece } from "./model";

const COLOURS = { lamp: "255 150 30", flood: "170 160 90" } as const;
const RINGS = 7;

function blank(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("This browser has no canvas to draw on.");
  return context;
}

/** A pool of light, in rings rather than a smooth fade, to suit the pixels. */
function drawPool({ radius, kind }: Pick<Light, "radius" | "kind">): HTMLCanvasElement {
  const pool = blank(radius * 2, radius * 2);
  pool.fillStyle = `rgb(${COLOURS[kind]} / 0.15)`;
  for (let ring = 0; ring < RINGS; ring++) {
    const reach = radius * (1 - ring / (RINGS + 2));
    for (let y = -Math.floor(reach * 0.8); y <= reach * 0.8; y++) {
      const half = Math.round(Math.sqrt(Math.max(0, reach ** 2 - (y / 0.8) ** 2)));
      pool.fillRect(radius - half, radius + y, half * 2, 1);
    }
  }
  return pool.canvas;
}

/** The hour's tint and every lamp, gathered in one picture that multiplies the scene. */
export class Lighting {
  private readonly map = blank(1, 1);
  private sources: readonly unknown[] = [];
  private readonly pools = new Map<string, HTMLCanvasElement>();
  private readonly windows = new WeakMap<Scenery, HTMLCanvasElement>();

  paint(context: CanvasRenderingContext2D, frame: Frame, light: Daylight, pieces: readonly Piece[]): void {
    const { tint, haze, lamps } = light;
    if (lamps === 0 && tint.every((channel) => channel > 248)) return;
    this.gather(frame, light, lamps > 0 ? pieces.filter(({ scenery }) => scenery.lights.length > 0) : []);
    context.globalCompositeOperation = "multiply";
    context.drawImage(this.map.canvas, frame.left, frame.top);
    Object.assign(context, { globalCompositeOperation: "lighter", fillStyle: `rgb(${haze.join(" ")})` });
    context.fillRect(frame.left, frame.top, frame.width, frame.height);
    context.globalCompositeOperation = "source-over";
  }

  /** The picture is kept until the camera, the hour or something lit changes. */
  private gather(frame: Frame, { tint, lamps }: Daylight, lit: readonly Piece[]): void {
    const sources = [...Object.values(frame), ...tint, lamps, ...lit.flatMap(({ scenery, x, y }) => [scenery, x, y])];
    if (sources.length === this.sources.length && sources.every((source, at) => source === this.sources[at])) return;
    this.sources = sources;
    const { map } = this;
    if (map.canvas.width !== frame.width || map.canvas.height !== frame.height)
      Object.assign(map.canvas, { width: frame.width, height: frame.height });
    map.setTransform(1, 0, 0, 1, -frame.left, -frame.top);
    Object.assign(map, {
      globalAlpha: 1,
      globalCompositeOperation: "source-over",
      fillStyle: `rgb(${tint.join(" ")})`,
    });
    map.fillRect(frame.left, frame.top, frame.width, frame.height);
    Object.assign(map, { globalAlpha: lamps, globalCompositeOperation: "lighter" });
    for (const piece of lit) this.light(piece);
  }

  private light({ scenery, x, y }: Piece): void {
    const middle = scenery.pixels.width / 2 - scenery.anchorX;
    for (const light of scenery.lights) {
      if (light.kind === "lamp") this.pool(light, x + light.x, y + light.y);
      else {
        // A floodlight is aimed at the pitch, and has a halo of its own.
        this.pool(light, x + (light.x + middle * 2) / 3, y + (light.y + (middle + 44) * 3) / 4);
        this.pool({ kind: "flood", radius: 22 }, x + light.x, y + light.y);
      }
    }
    const windows = kept(this.windows, scenery, () => toCanvas(scenery.glow));
    this.map.drawImage(windows, Math.round(x - scenery.anchorX), Math.round(y - scenery.anchorY));
  }

  private pool({ kind, radius: exact }: Pick<Light, "radius" | "kind">, x: number, y: number): void {
    const radius = Math.round(exact);
    const pool = kept(this.pools, kind + radius, () => drawPool({ kind, radius }));
    this.map.drawImage(pool, Math.round(x - radius), Math.round(y - radius));
  }
}
