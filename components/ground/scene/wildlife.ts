import { grain } from "@/components/art/draw/texture";
import { wrap } from "@/components/art/ground/kit/walls";
import { hex, PALETTE } from "@/components/art/palette";
import { type Frame, isNear, SIDE } from "./model";

const FIREFLIES = 90;
const FLOCK = { birds: 7, speed: 46, lap: SIDE * 2 };

/** Each drifts round a spot of its own, and is dark for half the time. */
export function paintFireflies(context: CanvasRenderingContext2D, frame: Frame, time: number): void {
  for (let at = 0; at < FIREFLIES; at++) {
    const x = Math.round(grain(at, 3) * SIDE + Math.sin(time * 0.4 + at) * 14);
    const y = Math.round(grain(at, 4) * SIDE + Math.cos(time * 0.3 + at * 2) * 9);
    const brightness = Math.sin(time * 1.1 + at * 5);
    if (brightness <= 0 || !isNear(frame, { x, y }, 0)) continue;
    context.fillStyle = hex(PALETTE.gold);
    context.globalAlpha = brightness * 0.25;
    context.fillRect(x - 1, y - 1, 4, 4);
    context.globalAlpha = brightness;
    context.fillRect(x, y, 2, 2);
  }
  context.globalAlpha = 1;
}

/** A wedge of gulls crosses about once a minute, on a new line each time. */
export function paintGulls(context: CanvasRenderingContext2D, time: number): void {
  const flown = time * FLOCK.speed + SIDE * 0.5;
  const lead = {
    x: wrap(flown, FLOCK.lap) - SIDE / 4,
    y: SIDE * (0.4 + grain(Math.floor(flown / FLOCK.lap), 8) * 0.4),
  };
  context.beginPath();
  for (let at = 0; at < FLOCK.birds; at++) {
    const rank = at - (FLOCK.birds >> 1);
    const [x, y] = [Math.round(lead.x - Math.abs(rank) * 15), Math.round(lead.y + rank * 9 + Math.sin(time + at) * 2)];
    const beat = Math.sin(time * 7 + at * 2) > 0 ? -1 : 1;
    context.rect(x - 1, y, 2, 2);
    for (const side of [-1, 1])
      for (const out of [1, 2]) context.rect(x - 1 + side * out * 2, y + (out - 1) * beat - 1, 2, 1);
  }
  context.fillStyle = hex(PALETTE.cream);
  context.fill();
}
