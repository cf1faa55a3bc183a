import { type Point, type Sprite, TILE } from "@/components/art/ground/sprite";
import { sizeOf } from "@/lib/ground/rules/buildings";
import type { Weather } from "@/lib/ground/rules/rain";
import { type Atlas, bitmapOf, stamp } from "./atlas";
import { Backdrop } from "./backdrop";
import type { Visitor } from "./crowd";
import type { Daylight } from "./daylight";
import type { Land } from "./land";
import { Lighting } from "./lighting";
import * as marks from "./marks";
import { type Frame, type Ghost, isInFrame, isNear, type Piece } from "./model";
import { paintClouds, paintRain } from "./sky";
import type { Footballer } from "./squad";
import type { Traces } from "./traces";
import { paintFireflies, paintGulls } from "./wildlife";

export interface Standing extends Piece {
  /** The row that its front stands on. */
  readonly foot: number;
  /** When it came down, on the traces' clock. */
  readonly landedAt?: number;
  /** Low enough for everyone to walk over. */
  readonly isFlat?: boolean;
}

/** Everything that one picture shows. */
export interface Picture {
  readonly frame: Frame;
  readonly zoom: number;
  readonly light: Daylight;
  readonly weather: Weather;
  /** Seconds, for whatever loops. It stands still under reduced motion. */
  readonly time: number;
  readonly atlas: Atlas;
  readonly land: Land;
  readonly traces: Traces;
  readonly pieces: readonly Standing[];
  readonly footballers: readonly Footballer[];
  readonly visitors: readonly Visitor[];
  readonly hasGrid: boolean;
  readonly ghost: Ghost | undefined;
  readonly hold: { readonly at: Point; readonly share: number } | undefined;
}

const BOUNCE = { seconds: 0.9, fall: 0.12, lift: 10 };

/** A building drops, squashes and springs back. Returns how high it is and how much taller than usual. */
export function bounceAt(age: number): { lift: number; stretch: number } {
  if (age < BOUNCE.fall) return { lift: BOUNCE.lift * (1 - (age / BOUNCE.fall) ** 2), stretch: 0 };
  const since = age - BOUNCE.fall;
  return { lift: 0, stretch: age < BOUNCE.seconds ? -0.22 * Math.exp(-since * 5.5) * Math.sin(since * 20) : 0 };
}

interface Figure extends Point {
  readonly foot: number;
  readonly sprite: Sprite | undefined;
}

export class Painter {
  private readonly backdrop = new Backdrop();
  private readonly lighting = new Lighting();

  constructor(private readonly context: CanvasRenderingContext2D) {}

  paint(picture: Picture): void {
    const { context } = this;
    const { frame, light, weather, atlas, traces, time, ghost } = picture;
    context.setTransform(1, 0, 0, 1, -frame.left, -frame.top);
    context.imageSmoothingEnabled = false;
    const pieces = picture.pieces.filter((piece) => isNear(frame, piece, piece.scenery.pixels.height * 2 + TILE));
    const footballers = picture.footballers.filter((member) => isNear(frame, member, TILE));
    const figures: Figure[] = footballers.map((one) => ({
      x: one.x,
      y: one.y,
      foot: one.y,
      sprite: atlas.footballer(one, time),
    }));
    for (const one of picture.visitors)
      if (isNear(frame, one, TILE)) figures.push({ x: one.x, y: one.y, foot: one.y, sprite: atlas.visitor(one) });

    this.backdrop.paint(context, picture, pieces);
    marks.paintFootprints(context, frame, traces);
    if (picture.hasGrid) marks.paintGrid(context);
    this.paintPeopleShadows(light, figures);
    const standing = pieces.filter((piece) => !piece.isFlat && isInFrame(frame, piece));
    this.paintStanding(picture, standing, figures);
    marks.paintPuffs(context, traces, standing, time);
    if (light.sun > 0.5 && time > 0) paintGulls(context, time);
    if (light.sun > 0) paintClouds(context, frame, time, light.sun, picture.zoom);
    if (weather.rain > 0) paintRain(context, frame, time, weather.rain);
    this.lighting.paint(context, frame, light, pieces);
    if (light.sun === 0 && weather.rain === 0) paintFireflies(context, frame, time);

    for (const member of footballers) marks.paintKit(context, member, time);
    marks.paintCoins(context, traces);
    if (ghost) this.paintGhost(ghost, atlas);
    if (picture.hold) marks.paintHold(context, picture.hold.at, picture.hold.share);
  }

  private paintPeopleShadows({ sun, shadowLength }: Daylight, figures: readonly Figure[]): void {
    const { context } = this;
    context.globalAlpha = sun;
    // People bring a noon shadow with them.
    const isNight = sun === 0;
    if (isNight) context.globalAlpha = 1;
    if (isNight || shadowLength > 0.8) marks.paintPeopleShadows(context, figures, isNight ? 0 : shadowLength);
    context.globalAlpha = 1;
  }

  private paintStanding(picture: Picture, pieces: readonly Standing[], figures: readonly Figure[]): void {
    for (const thing of [...pieces, ...figures].sort((one, other) => one.foot - other.foot)) {
      if ("sprite" in thing) stamp(this.context, thing.sprite, thing.x, thing.y);
      else this.paintPiece(thing, picture);
    }
  }

  private paintPiece({ scenery, x, y, landedAt = -Infinity }: Standing, { traces, light }: Picture): void {
    const { context } = this;
    const { lift, stretch } = bounceAt(traces.time - landedAt);
    const { pixels, anchorX, anchorY } = scenery;
    const [wider, taller] = [Math.round(pixels.width * -stretch * 0.6), Math.round(pixels.height * stretch)];
    const [left, top] = [Math.round(x - anchorX - wider / 2), Math.round(y - anchorY - taller - lift)];
    context.drawImage(bitmapOf(pixels), left, top, pixels.width + wider, pixels.height + taller);
    if (light.lamps === 0 || scenery.lights.length === 0) return;
    context.globalAlpha = Math.min(1, light.lamps * 5);
    context.drawImage(bitmapOf(scenery.glow), left, top, pixels.width + wider, pixels.height + taller);
    context.globalAlpha = 1;
  }

  private paintGhost(ghost: Ghost, atlas: Atlas): void {
    const { context } = this;
    marks.paintLanding(context, ghost);
    context.globalAlpha = ghost.isFree ? 1 : 0.55;
    stamp(context, atlas.building(ghost.kind, ghost.look), ghost.x * TILE, ghost.y * TILE - BOUNCE.lift);
    context.globalAlpha = 1;
  }
}

export const footOfBuilding = ({ kind, y }: Pick<Ghost, "kind" | "y">): number => (y + sizeOf(kind)) * TILE - 4;
