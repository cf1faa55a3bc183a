import type { Light, Point, Scenery } from "@/components/art/ground/sprite";
import { bitmapOf } from "./atlas";
import { blank } from "./layer";

/** How far light may spread beyond the picture of whatever gives it. */
export const SPILL = 72;
const RINGS = 12;

/** `falling` brings back the colours of what it lands on. `glare` is added on top, as light in the air. */
export type LightKind = "falling" | "glare";
const POOLS = {
  falling: { lamp: "255 135 36 / 0.085", flood: "170 160 100 / 0.07", halo: "255 200 90 / 0.06" },
  glare: { lamp: "255 110 20 / 0.02", flood: "255 230 170 / 0.002", halo: "255 170 60 / 0.045" },
} as const;

/** A pool of light, in rings rather than a smooth fade, to suit the pixels. */
function pool(sheet: CanvasRenderingContext2D, { x, y }: Point, radius: number, colour: string): void {
  sheet.fillStyle = `rgb(${colour})`;
  for (let ring = 0; ring < RINGS; ring++) {
    const reach = radius * (1.2 - ring / RINGS);
    sheet.beginPath();
    sheet.ellipse(x, y, reach, reach * 0.8, 0, 0, Math.PI * 2);
    sheet.fill();
  }
}

/** A floodlight's cone, from its head to where it is aimed. */
function beam(sheet: CanvasRenderingContext2D, head: Light, aim: Point): void {
  const fade = sheet.createRadialGradient(head.x, head.y, 2, head.x, head.y, head.radius * 1.2);
  for (const [along, alpha] of [
    [0, 0.26],
    [0.2, 0.085],
    [1, 0],
  ] as const)
    fade.addColorStop(along, `rgb(225 238 255 / ${alpha})`);
  sheet.fillStyle = fade;
  const heading = Math.atan2(aim.y - head.y, aim.x - head.x);
  for (const spread of [0.24, 0.42]) {
    sheet.beginPath();
    sheet.moveTo(head.x, head.y);
    sheet.arc(head.x, head.y, head.radius * 1.2, heading - spread, heading + spread);
    sheet.fill();
  }
  pool(sheet, head, 18, "215 230 255 / 0.04");
}

/** All the light of one piece of scenery, on a canvas that is `SPILL` larger on every side. */
export function drawLamplight(scenery: Scenery, kind: LightKind): HTMLCanvasElement {
  const { pixels, anchorX, anchorY, lights, glow } = scenery;
  const sheet = blank(pixels.width + SPILL * 2, pixels.height + SPILL * 2);
  const middle = pixels.width / 2 - anchorX;
  const pitch = { x: middle, y: middle + 26 };
  sheet.translate(SPILL + anchorX, SPILL + anchorY);
  sheet.globalCompositeOperation = "lighter";
  for (const light of lights) {
    const aim = { x: (light.x + pitch.x * 2) / 3, y: (light.y + pitch.y * 5) / 6 };
    pool(sheet, light.kind === "flood" ? aim : light, Math.min(light.radius, 108), POOLS[kind][light.kind]);
    if (light.kind === "flood" && kind === "glare") beam(sheet, light, pitch);
  }
  // The halo is the shadow of the lit pixels, which are themselves drawn out of sight.
  const away = kind === "glare" ? sheet.canvas.width : 0;
  for (const [shadowBlur, shadowColor] of [
    [5, "#ff9a3028"],
    [16, "#ff701058"],
  ] as const) {
    Object.assign(sheet, { shadowBlur, shadowColor, shadowOffsetX: away });
    sheet.drawImage(bitmapOf(glow), -anchorX - away, -anchorY);
  }
  return sheet.canvas;
}
