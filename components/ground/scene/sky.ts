import { dither, grain, patches } from "@/components/art/draw/texture";
import { wrap } from "@/components/art/ground/kit/walls";
import { hex, PALETTE } from "@/components/art/palette";
import { Pixels } from "@/components/art/pixels";
import { canvasOf, kept } from "./atlas";
import { type Frame, isNear, SIDE } from "./model";

const CLOUD = { count: 7, shapes: 3, width: 230, height: 110, speed: 7, lift: 120 };
const SKY = SIDE + 900;
const PIXELS_A_DROP = 1000;

const shapes = new Map<number, readonly [cloud: Pixels, shade: Pixels]>();

/** A heap of round puffs, each lit from the upper right, and the soft shade that it throws. */
function drawCloud(seed: number): readonly [Pixels, Pixels] {
  const { width, height } = CLOUD;
  const cloud = new Pixels(width, height);
  for (let tier = 0; tier < 3; tier++)
    for (let at = 0, count = 2 + tier * 2; at < count; at++) {
      const [out, luck] = [at - (count - 1) / 2, grain(at + tier * 9, seed)];
      const radius = 20 - Math.abs(out) * 3 + luck * 8 - tier;
      const [x, y] = [width / 2 + out * 24 + (seed - 1) * (2 - tier) * 9, 58 + tier * 15 - radius + luck * 4];
      cloud.ellipse(x, y, radius * 1.2, radius * 0.85, (column, row) =>
        Math.hypot((column - x - 4) / 1.2, (row - y + 6) / 0.85) > radius ? "haze" : "cream",
      );
    }
  const shade = new Pixels(width, height).rect(0, 0, width, height, (x, y) => {
    const depth =
      0.5 + patches(x + seed * 300, y * 1.5, 30) * 0.5 - Math.hypot((x / width) * 2 - 1, (y / height) * 2 - 1);
    return dither(x, y, depth * 5) ? "night" : undefined;
  });
  return [cloud, shade];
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
    const x = Math.round(wrap(grain(at, 1) * SKY + time * CLOUD.speed * (1 + (at % 3) / 4), SKY) - 500);
    const y = Math.round(((at + grain(at, 2)) / CLOUD.count) * (SIDE + 200) - 150);
    if (!isNear(frame, { x, y }, CLOUD.width + CLOUD.lift)) continue;
    const [cloud, shade] = kept(shapes, at % CLOUD.shapes, () => drawCloud(at % CLOUD.shapes));
    context.globalAlpha = sun * 0.15;
    context.drawImage(canvasOf(shade), x, y);
    context.globalAlpha = (sun * 0.5) / Math.max(1, zoom);
    context.drawImage(canvasOf(cloud), x + CLOUD.lift / 2, y - CLOUD.lift);
  }
  context.globalAlpha = 1;
}

/** Each drop falls for most of its turn, splashes, and starts again somewhere else. All go in one path, for speed. */
export function paintRain(context: CanvasRenderingContext2D, frame: Frame, time: number, rain: number): void {
  const count = Math.min(260, (frame.width * frame.height) / PIXELS_A_DROP) * rain;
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
  context.fillStyle = `${hex(PALETTE.haze)}c0`;
  context.fill();
}
