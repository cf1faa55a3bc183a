import { grain, patches } from "@/components/art/draw/texture";
import { packed } from "@/components/art/ground/kit/shadow";
import { wrap } from "@/components/art/ground/kit/walls";
import { hex, PALETTE } from "@/components/art/palette";
import { Pixels } from "@/components/art/pixels";
import { bitmapOf, kept } from "./atlas";
import { type Frame, isNear, SIDE } from "./model";

const CLOUD = { count: 7, shapes: 3, width: 340, height: 150, speed: 7, lift: 150, bands: 4 };
const SKY = SIDE + 900;
const PIXELS_A_DROP = 700;

const shapes = new Map<number, readonly [cloud: Pixels, shade: Pixels]>();

/** A cloud that thickens in bands towards its middle, and the shade of the same shape that it throws. */
function drawCloud(seed: number): readonly [Pixels, Pixels] {
  const { width, height, bands } = CLOUD;
  const both = [new Pixels(width, height), new Pixels(width, height)] as const;
  const [cloud, shade] = [new Uint32Array(both[0].data.buffer), new Uint32Array(both[1].data.buffer)];
  const banded = (rgb: number): number[] =>
    Array.from({ length: bands + 1 }, (_, band) => packed(rgb, (255 * band) / bands));
  const [white, dark] = [banded(PALETTE.cream), banded(PALETTE.night)];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const billow = patches(x + seed * 400, y * 1.7, 46) * 0.42 + patches(x, y * 1.5 + seed * 90, 14) * 0.14;
      const depth = 0.44 + billow - Math.hypot((x / width) * 2 - 1, (y / height) * 2 - 1);
      const band = (steepness: number): number =>
        Math.max(0, Math.min(bands, Math.floor(depth * steepness + ((x + y) & 1) * 0.3)));
      cloud[y * width + x] = white[band(12)] ?? 0;
      shade[y * width + x] = dark[band(22)] ?? 0;
    }
  return both;
}

/** Clouds on the breeze, with their shade below and to the left. They thin out as the camera comes down. */
export function paintClouds(
  context: CanvasRenderingContext2D,
  frame: Frame,
  time: number,
  sun: number,
  zoom: number,
): void {
  for (let at = 0; at < CLOUD.count; at++) {
    const x = Math.round(wrap(grain(at, 8) * SKY + time * CLOUD.speed * (1 + (at % 3) / 4), SKY) - 500);
    const y = Math.round(((at + grain(at, 2)) / CLOUD.count) * (SIDE + 200) - 150);
    if (!isNear(frame, { x, y }, CLOUD.width + CLOUD.lift)) continue;
    const [cloud, shade] = kept(shapes, at % CLOUD.shapes, () => drawCloud(at % CLOUD.shapes));
    context.globalAlpha = sun * 0.15;
    context.drawImage(bitmapOf(shade), x, y);
    context.globalAlpha = (sun * 0.38) / Math.max(1, zoom);
    context.drawImage(bitmapOf(cloud), x + CLOUD.lift / 2, y - CLOUD.lift);
  }
  context.globalAlpha = 1;
}

/** Each drop falls for most of its turn, splashes, and starts again somewhere else. All go in one path, for speed. */
export function paintRain(context: CanvasRenderingContext2D, frame: Frame, time: number, rain: number): void {
  const count = Math.min(520, (frame.width * frame.height) / PIXELS_A_DROP) * rain;
  context.beginPath();
  for (let at = 0; at < count; at++) {
    const life = time * 1.7 + grain(at, 0);
    const [turn, height] = [Math.floor(life), Math.max(0, 0.8 - (life % 1)) * 130];
    const x = Math.round(frame.left + wrap(grain(at, turn) * 4096 - frame.left, frame.width) + height / 4);
    const y = Math.round(frame.top + wrap(grain(turn, at + 999) * 4096 - frame.top, frame.height + 60) - height);
    context.rect(x - 1, y, 1, height > 0 ? 5 : 2);
    if (height > 0) context.rect(x, y - 5, 1, 5);
    else context.rect(x + 2, y, 1, 2);
  }
  context.fillStyle = `${hex(PALETTE.haze)}d0`;
  context.fill();
}
