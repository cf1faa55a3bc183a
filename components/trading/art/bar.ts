import { grain, patches } from "@/components/art/draw/texture";
import type { Colour } from "@/components/art/palette";
import { pixelMap, Pixels, type Legend } from "@/components/art/pixels";

/** A phone shows the middle 168 pixels of the room, and wider screens the rest. */
export const ROOM = { width: 256, height: 134, middle: 128 } as const;
const DADO_TOP = 40;
const FLOOR_TOP = 58;

const LEGEND: Legend = {
  k: "ink",
  s: "slate",
  m: "mist",
  w: "cream",
  l: "linen",
  u: "umber",
  b: "bark",
  t: "tan",
  r: "garnet",
  c: "coral",
  y: "gold",
  o: "ochre",
  g: "jade",
  p: "pine",
  h: "haze",
};

const BOTTLE = pixelMap(".y. .x. .x. xxh xxx www www xxx xxx");
const CUP = pixelMap("yyyyyyyyy y.oyyyw.y y.oyyyw.y .yoyyyyy. ...oyy... ....y.... ...oyy... ..uuuuu.. ..uuuuu..");
const HAM = pixelMap(`
  ....k.... ....m.... ...uu.... ...ub.... ...ubt... ...ubt... ..ubbt... ..ubbtt.. .ubbbbt.. .ubrrbtt. ubrrcrbt.
  ubrclcrt. ubrccrrt. ubrrrrbt. .ubrrbt.. ..ubbb... ...ww.... ...ww....`);
const COFFEE = pixelMap("..wwwww... .wuuuubw.. .lwwwwwwww .llwwwww.w mlllwwwww. mmlllllww. .mmmmmll..");
const OLIVES = pixelMap("...g..t... ..pgggtg.. .bpgppggt. ubbbbbbbtt .uubbbbbt. ..uuuuuu..");

function wall(x: number, y: number): Colour {
  if (y < DADO_TOP) return patches(x, y, 14) > 0.72 && grain(x, y) > 0.5 ? "sand" : "peach";
  if (y < DADO_TOP + 2) return y === DADO_TOP ? "tan" : "bark";
  const fromMiddle = Math.abs((x % 8) - 3.5) + Math.abs(((y - DADO_TOP - 2) % 8) - 3.5);
  if (fromMiddle < 2) return "gold";
  return fromMiddle === 3 ? "sea" : fromMiddle > 6 ? "navy" : "cream";
}

function floor(x: number, y: number): Colour {
  const depth = y - FLOOR_TOP;
  if (depth < 2) return "umber";
  const across = x + (Math.floor(depth / 10) % 2) * 8;
  if (depth % 10 === 1 || across % 16 === 0) return "bark";
  return depth % 10 === 2 && across % 16 > 9 ? "tan" : "terracotta";
}

function shelf(room: Pixels, left: number, top: number, bottles: readonly Colour[]): void {
  bottles.forEach((glass, index) => room.stamp(BOTTLE, left + 2 + index * 5, top - 9, { ...LEGEND, x: glass }));
  const width = bottles.length * 5 + 14;
  room.stamp(CUP, left + width - 11, top - 9, LEGEND);
  room.shadow((mask) => mask.rect(left - 2, top + 2, width, 2, "ink"));
  room.rect(left, top, width, 1, "tan").rect(left, top + 1, width, 1, "bark");
}

function television(room: Pixels, left: number, top: number): void {
  room.shadow((mask) => mask.rect(left - 2, top + 2, 28, 19, "ink"));
  room.rect(left, top, 28, 19, "ink").rect(left + 1, top + 1, 26, 17, "slate");
  room.rect(left + 2, top + 2, 24, 13, (x) => (Math.floor((x - left - 2) / 4) % 2 ? "grass" : "meadow"));
  room.rect(left + 13, top + 2, 1, 13, "linen").dot(left + 24, top + 16, "coral");
  for (const [x, y, shirt] of [
    [6, 5, "red"],
    [10, 10, "red"],
    [17, 6, "navy"],
    [21, 10, "navy"],
  ] as const) {
    room.dot(left + x, top + y - 1, "peach").rect(left + x, top + y, 1, 2, shirt);
  }
  room.dot(left + 15, top + 9, "cream");
}

function shutteredWindow(room: Pixels, left: number, top: number): void {
  room.rect(left, top, 28, 28, "bark").rect(left + 2, top + 2, 24, 24, (_, y) => (y < top + 16 ? "sky" : "haze"));
  room.ellipse(left + 9, top + 22, 6, 4, "pine").rect(left + 2, top + 22, 24, 4, "meadow");
  room.rect(left + 13, top, 2, 28, "bark").rect(left + 1, top + 1, 26, 9, (_, y) => (y % 2 ? "jade" : "pine"));
  room.rect(left - 2, top + 28, 32, 2, "linen");
}

function chair(room: Pixels, middle: number, top: number): void {
  const frame = new Pixels(38, 30);
  for (const y of [3, 10, 17]) frame.rect(3, y, 32, 3, (_, row) => (row === y ? "tan" : "bark"));
  for (const x of [1, 34]) frame.rect(x, 1, 3, 28, (column) => (column === x + 2 ? "tan" : "bark"));
  room.draw(frame.outlined(), middle - 19, top);
}

/** The club bar, behind whoever sits at the far side of the table. */
export function drawRoom(chairsAt: readonly number[]): Pixels {
  const room = new Pixels(ROOM.width, ROOM.height);
  room.rect(0, 0, ROOM.width, ROOM.height, (x, y) => (y < FLOOR_TOP ? wall(x, y) : floor(x, y)));
  room.rect(0, 0, ROOM.width, 3, (_, y) => (y === 2 ? "umber" : "bark"));
  shelf(room, 18, 19, ["pine", "garnet", "ochre", "pine", "sea"]);
  shelf(room, 18, 35, ["bark", "jade", "wine", "orange", "pine"]);
  television(room, ROOM.middle - 14, 19);
  room.stamp(HAM, 194, 3, LEGEND);
  shutteredWindow(room, 208, 7);
  for (const middle of chairsAt) chair(room, middle, 33);
  return room;
}

/** Rounder than a box and squarer than an oval. */
function slab(
  pixels: Pixels,
  y: number,
  halfWidth: number,
  halfDepth: number,
  paint: Parameters<Pixels["dot"]>[2],
): void {
  for (let row = -halfDepth; row < halfDepth; row++) {
    const half = Math.round(halfWidth * (1 - Math.abs((row + 0.5) / halfDepth) ** 3) ** (1 / 3));
    pixels.rect(ROOM.middle - half, y + row, half * 2, 1, paint);
  }
}

/** The table with its baize, a coffee and a dish of olives, and the back of the near chair. */
export function drawTable(): Pixels {
  const table = new Pixels(ROOM.width, ROOM.height);
  for (const x of [66, 185]) table.rect(x, 104, 5, 24, (column) => (column > x + 2 ? "bark" : "umber"));
  slab(table, 88, 80, 29, "umber");
  slab(table, 84, 80, 29, (x, y) => (grain(Math.floor(x / 9), y) > 0.8 ? "bark" : "tan"));
  slab(table, 84, 74, 25, "forest");
  slab(table, 85, 73, 24, (x, y) => (grain(x, y) > 0.985 ? "jade" : "pine"));
  table.stamp(COFFEE, 176, 93, LEGEND).stamp(OLIVES, 68, 94, { ...LEGEND, g: "lime", p: "olive" });
  const shade = new Pixels(ROOM.width, ROOM.height).shadow((mask) => slab(mask, 98, 78, 29, "ink"));
  const whole = new Pixels(ROOM.width, ROOM.height).draw(shade, -7, 0).draw(table.outlined(), 0, 0);
  chair(whole, ROOM.middle, 113);
  return whole;
}
