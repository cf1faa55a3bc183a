import { drawFootballer, type Facing, FIGURE, type Figure, type Pose } from "./draw/footballer";
import { drawBalls } from "./draw/props";
import { hex } from "./palette";
import { type Pixels, SHADOW } from "./pixels";

export function toCanvas(pixels: Pixels): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [pixels.width, pixels.height];
  canvas.getContext("2d")?.putImageData(new ImageData(pixels.data, pixels.width, pixels.height), 0, 0);
  return canvas;
}

export interface Stance {
  readonly pose: Pose;
  readonly facing: Facing;
  /** Counts up for ever; the cycle wraps it. */
  readonly frame: number;
}

/** Puts people and the ball on a canvas, drawing each cycle once and keeping it. */
export class SpritePainter {
  private readonly cycles = new Map<string, HTMLCanvasElement[]>();
  private readonly balls = drawBalls().map((frames) => frames.map(toCanvas));

  constructor(private readonly context: CanvasRenderingContext2D) {}

  footballer(figure: Figure, { pose, facing, frame }: Stance, x: number, y: number): void {
    const key = [figure.playerId, figure.isKeeper, figure.tier, pose, facing].join();
    const cycle = this.cycles.get(key) ?? drawFootballer(figure, pose, facing).map(toCanvas);
    this.cycles.set(key, cycle);
    this.put(cycle[Math.floor(frame) % cycle.length], x - FIGURE.footX, y - FIGURE.footY);
  }

  /** A ball `lift` pixels above (x, y). It grows as it rises, and its shadow slides away from the sun. */
  ball(x: number, y: number, lift: number, spin: number): void {
    const shadowX = this.snap(x - 2 - lift / 3);
    this.context.fillStyle = hex(SHADOW.rgb) + SHADOW.alpha.toString(16);
    this.context.beginPath();
    this.context.rect(shadowX - 3, this.snap(y), 6, 1);
    this.context.rect(shadowX - 2, this.snap(y) - 1, 4, 3);
    this.context.fill();
    const sprite = this.balls[lift > 16 ? 2 : Number(lift > 6)]?.[Math.floor(Math.abs(spin)) % 2];
    if (sprite) this.put(sprite, x - sprite.width / 2, y - lift - sprite.height + 1);
  }

  put(sprite: HTMLCanvasElement | undefined, left: number, top: number): void {
    if (sprite) this.context.drawImage(sprite, this.snap(left), this.snap(top));
  }

  /** To the nearest screen pixel: movement is smooth, and sprites stay sharp. */
  private snap(value: number): number {
    const scale = this.context.getTransform().a;
    return Math.round(value * scale) / scale;
  }
}
