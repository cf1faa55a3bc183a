import { drawBalls } from "@/components/art/draw/props";
import { drawCoin } from "@/components/art/ground/markers";
import { type Point, type Sprite, TILE } from "@/components/art/ground/sprite";
import { type Colour, hex, PALETTE } from "@/components/art/palette";
import { Pixels, SHADOW } from "@/components/art/pixels";
import { sizeOf } from "@/lib/ground/rules/buildings";
import { bitmapOf, kept, stamp } from "./atlas";
import { type Frame, type Ghost, isNear, type Piece, SIDE } from "./model";
import type { Footballer } from "./squad";
import { LIFETIME, type Traces } from "./traces";

type Context = CanvasRenderingContext2D;
const css = (colour: Colour): string => hex(PALETTE[colour]);
const FADES = 6;

export function paintFootprints(context: Context, frame: Frame, { footprints, time }: Traces): void {
  context.fillStyle = css("umber");
  let fade = -1;
  for (const print of footprints) {
    if (!isNear(frame, print, 0)) continue;
    const left = Math.ceil((1 - (time - print.madeAt) / LIFETIME.footprints) * FADES);
    if (left !== fade) context.globalAlpha = ((fade = left) / FADES) * 0.4;
    context.fillRect(print.x, print.y - 1, 2, 1);
  }
  context.globalAlpha = 1;
}

const PUFFS = [2, 3, 4, 5].map((radius): Sprite => {
  const pixels = new Pixels(radius * 2, radius * 2);
  pixels.ellipse(radius, radius, radius, radius * 0.85, (x, y) => (x < y ? "linen" : "cream"));
  return { pixels, anchorX: radius, anchorY: radius };
});

function puff(context: Context, x: number, y: number, age: number): void {
  context.globalAlpha = (1 - age) * 0.75;
  stamp(context, PUFFS[Math.floor(age * PUFFS.length)], x, y);
}

/** Dust behind those who run, and smoke from the chimneys. */
export function paintPuffs(
  context: Context,
  { dust, time: now }: Traces,
  pieces: readonly Piece[],
  time: number,
): void {
  for (const { x, y, madeAt } of dust) puff(context, x, y - (now - madeAt) * 9, (now - madeAt) / LIFETIME.dust);
  for (const { scenery, x, y } of pieces)
    for (const chimney of scenery.chimneys)
      for (let at = 0; at < 4; at++) {
        const age = (time / 5 + at / 4 + x / 97) % 1;
        puff(context, x + chimney.x + age * age * 16 + Math.sin(age * 9), y + chimney.y - age * 28, age);
      }
  context.globalAlpha = 1;
}

const COIN = drawCoin();

export function paintCoins(context: Context, { coins, time }: Traces): void {
  for (const { x, y, madeAt } of coins) {
    const age = (time - madeAt) / LIFETIME.coins;
    context.globalAlpha = Math.min(1, (1 - age) * 3);
    stamp(context, COIN[Math.floor(age * 10) % COIN.length], x, y - 22 - Math.sqrt(age) * 26);
  }
  context.globalAlpha = 1;
}

const BAR = 4;
const bars = new Map<number, Sprite>();

/** Three bars, each a third of his energy. */
function energyBars(energy: number): Sprite {
  const filled = Math.ceil((energy / 100) * BAR * 3);
  return kept(bars, filled, () => {
    const pixels = new Pixels(BAR * 3 + 4, 4).rect(0, 0, BAR * 3 + 4, 4, "ink");
    for (let at = 0; at < BAR * 3; at++)
      pixels.rect(1 + at + Math.floor(at / BAR), 1, 1, 2, (_, y) => (at >= filled ? "slate" : y > 1 ? "red" : "coral"));
    return { pixels, anchorX: 8, anchorY: 26 };
  });
}

const [[BALL] = []] = drawBalls();

export function paintKit(context: Context, member: Footballer, time: number): void {
  const { x, y, facts, pose } = member;
  const lift = Math.abs(Math.sin(time * Math.PI)) * 16;
  if (BALL && pose === "kick") context.drawImage(bitmapOf(BALL), Math.round(x + 6), Math.round(y - 7 - lift));
  if (facts.energy !== undefined) stamp(context, energyBars(facts.energy), x, y);
}

/** Long in a low sun. With no `length`, the round ones that floodlights give. All go in one path, for speed. */
export function paintPeopleShadows(context: Context, people: readonly Point[], length: number): void {
  const [reach, half] = length ? [Math.round(8 + length * 12), 1] : [7, 2];
  context.beginPath();
  for (const person of people) {
    const [x, y] = [Math.round(person.x), Math.round(person.y) - 1];
    context.rect(x - reach, y - half, reach + (length ? 0 : 7), half * 2);
    context.rect(x - reach + 2, y - half - 1, reach + (length ? -4 : 3), half * 2 + 2);
  }
  context.fillStyle = hex(SHADOW.rgb) + SHADOW.alpha.toString(16);
  context.fill();
}

/** A ring of dots that fills while something is pressed. */
export function paintHold(context: Context, { x, y }: Point, share: number): void {
  for (let dot = 0; dot < 16; dot++) {
    const turn = (dot / 16) * Math.PI * 2;
    const [left, top] = [Math.round(x + Math.sin(turn) * 20), Math.round(y - Math.cos(turn) * 20)];
    context.fillStyle = css("ink");
    context.fillRect(left - 2, top - 2, 4, 4);
    context.fillStyle = css(dot / 16 < share ? "gold" : "stone");
    context.fillRect(left - 1, top - 1, 2, 2);
  }
}

export function paintGrid(context: Context): void {
  context.fillStyle = `${css("cream")}48`;
  for (let at = 0; at <= SIDE; at += TILE) {
    context.fillRect(at, 0, 1, SIDE);
    context.fillRect(0, at, SIDE, 1);
  }
}

/** The tiles under a lifted building: blue where it may land, and red and crossed where it may not. */
export function paintLanding(context: Context, { kind, x, y, isFree }: Ghost): void {
  const [left, top, side] = [x * TILE, y * TILE, sizeOf(kind) * TILE];
  context.fillStyle = `${css(isFree ? "sky" : "red")}a0`;
  context.fillRect(left, top, side, side);
  Object.assign(context, { strokeStyle: css(isFree ? "cream" : "wine"), lineWidth: 2 });
  context.strokeRect(left, top, side, side);
  if (!isFree) context.stroke(new Path2D(`M${left} ${top}l${side} ${side}m0 ${-side}l${-side} ${side}`));
}
