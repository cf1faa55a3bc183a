import { KIT_RAMPS, type Colour } from "@/components/art/palette";
import { mirrored, pixelMap, Pixels, type Legend, type Paint } from "@/components/art/pixels";
import type { Place } from "@/lib/career/rules/scenes/graph";
import type { Kit } from "@/lib/clubs/rules/kit";

const [WIDTH, HEIGHT] = [192, 52];

// prettier-ignore
const INKS: Legend = {
  k: "ink", s: "slate", m: "mist", w: "cream", o: "orange", e: "terracotta", g: "gold", b: "bark", u: "umber", r: "garnet",
};
const half = (rows: string): ReturnType<typeof pixelMap> => mirrored(pixelMap(rows));
const CONE = pixelMap("...o... ..eoo.. ..www.. ..eoo.. .eoooo. eeeeeee");
const CUP = half("gggg g.gg .ggg ...g ...g ..bb");
const SHIRT = half("..pp.k pppspp pppspp pppspp ..pspp ..pspp ..pspp ..pspp ..pspp ..pspp");
const PENNANT = half("bbbb ppps ppps ppps .pps .pps ..ps ...s");
const HAM = pixelMap("...k... ...k... ...w... ...b... ..ub... ..ubb.. .uubbe. .ubbbee uubbbee uubrree .urrwr. ..rrr..");
const BALL = half(".ww wwk wkk www .kw");

const kitInks = (kit: Kit): Legend => ({ ...INKS, p: KIT_RAMPS[kit.primary][1], s: KIT_RAMPS[kit.secondary][1] });
const tiles =
  (size: number, face: Colour, joint: Colour): Paint =>
  (x, y) =>
    x % size === 0 || y % size === 0 ? joint : face;

/** Something hung on or stood against the wall, with its frame and the shadow that it casts to the left. */
function framed(
  room: Pixels,
  [left, top, width, height]: readonly [number, number, number, number],
  frame: Colour,
  inside: Paint,
): void {
  room.shadow((mask) => mask.rect(left - 2, top + 1, width, height, "ink"));
  room.rect(left, top, width, height, frame).rect(left + 1, top + 1, width - 2, height - 2, inside);
}

function office(room: Pixels, kit: Kit): void {
  room.rect(0, 0, WIDTH, 34, (x) => (x % 8 < 2 ? "sand" : "peach"));
  room.rect(0, 34, WIDTH, 18, (x, y) => (y < 36 || x % 12 === 0 ? "umber" : "bark"));
  framed(room, [8, 8, 32, 43], "umber", (x, y) => (y % 11 === 8 ? "tan" : (x + y) % 17 < 2 ? "stone" : "slate"));
  for (const [x, y] of [
    [11, 13],
    [29, 13],
    [12, 24],
    [21, 24],
    [30, 24],
    [15, 35],
    [26, 35],
  ] as const)
    room.stamp(CONE, x, y, INKS);
  room.stamp(CUP, 20, 13, INKS).stamp(PENNANT, 52, 5, kitInks(kit));
  framed(room, [74, 3, 44, 15], "ochre", (_, y) => (y < 12 ? "haze" : "grass"));
  for (let x = 78; x < 114; x += 4)
    room.rect(x, 7, 2, 2, "tan").rect(x, 9, 3, 4, KIT_RAMPS[kit.primary][1]).rect(x, 13, 3, 2, "ink");
  framed(room, [128, 5, 12, 15], "cream", (x, y) => (y < 9 ? "red" : x % 2 && y % 2 ? "stone" : "cream"));
  framed(room, [150, 4, 34, 27], "cream", (x, y) =>
    y < 13 ? (y % 2 ? "jade" : "pine") : x === 167 ? "cream" : y < 23 ? "sky" : "meadow",
  );
  room.ellipse(177, 17, 3, 3, "gold");
  framed(room, [153, 37, 28, 13], "stone", (x) => (x % 3 ? "cream" : "mist"));
}

function bar(room: Pixels, kit: Kit): void {
  const bottles: readonly Colour[] = ["jade", "ochre", "garnet", "haze", "pine", "orange", "bark"];
  room
    .rect(0, 0, WIDTH, 24, "sand")
    .rect(0, 24, WIDTH, 16, (x, y) => (Math.abs((x % 8) - 4) + Math.abs((y % 8) - 4) < 3 ? "sea" : "cream"));
  framed(room, [62, 2, 68, 16], "umber", "wine");
  for (let index = 0; index < 13; index++) {
    const [x, tall, glass] = [65 + index * 5, (index * 7) % 3, bottles[index % bottles.length] ?? "jade"];
    room
      .rect(x + 1, 5 + tall, 1, 4, glass)
      .rect(x, 9 + tall, 3, 8 - tall, glass)
      .rect(x, 13, 3, 2, "cream");
  }
  for (const x of [36, 45]) room.stamp(HAM, x, 0, INKS);
  room.stamp(PENNANT, 138, 4, kitInks(kit));
  framed(room, [154, 3, 30, 19], "ink", (x, y) => (x === 169 || y === 5 ? "cream" : x % 8 < 4 ? "grass" : "meadow"));
  room.rect(161, 11, 1, 3, "red").rect(175, 14, 1, 3, "navy").dot(165, 14, "cream");
  framed(room, [6, 4, 22, 17], "bark", (x, y) =>
    y % 3 === 1 && x > 8 && x < 26 && (x * y) % 5 > 0 ? "linen" : "forest",
  );
  framed(room, [8, 26, 26, 14], "slate", (_, y) => (y < 31 ? "red" : y < 33 ? "mist" : "stone"));
  for (const x of [12, 19, 26]) room.rect(x, 33, 3, 1, "ink").rect(x, 36, 3, 3, "cream").rect(x, 24, 3, 2, "cream");
  framed(room, [156, 32, 28, 8], "mist", "haze");
  room.ellipse(164, 37, 5, 2, "gold").ellipse(176, 37, 4, 2, "olive");
  room
    .rect(0, 40, WIDTH, 3, (_, y) => (y === 40 ? "cream" : "mist"))
    .rect(0, 43, WIDTH, 9, (x, y) => (y === 43 || x % 16 === 0 ? "umber" : "bark"));
}

function dressingRoom(room: Pixels, kit: Kit): void {
  room
    .rect(0, 0, WIDTH, 26, tiles(6, "cream", "linen"))
    .rect(0, 26, WIDTH, 20, tiles(6, "haze", "sky"))
    .rect(0, 46, WIDTH, 6, tiles(12, "terracotta", "umber"));
  room.rect(0, 5, 144, 2, "bark");
  for (let x = 4; x < 136; x += 17) {
    room.shadow((mask) => mask.stamp(SHIRT, x - 2, 8, kitInks(kit)));
    room.draw(new Pixels(14, 12).stamp(SHIRT, 1, 1, kitInks(kit)).outlined(), x - 1, 6);
  }
  framed(room, [150, 4, 36, 24], "tan", "forest");
  room
    .line(168, 5, 168, 26, "jade")
    .line(156, 21, 163, 11, "cream")
    .line(163, 11, 178, 15, "cream")
    .line(178, 15, 175, 12, "cream")
    .line(178, 15, 174, 17, "cream");
  for (const [x, y] of [
    [155, 9],
    [160, 22],
    [173, 22],
    [181, 9],
  ] as const)
    room.rect(x, y, 2, 2, "gold");
  framed(room, [0, 38, WIDTH, 4], "bark", "tan");
  for (let x = 10; x < WIDTH; x += 42) room.rect(x, 42, 2, 7, "slate");
  framed(room, [12, 31, 18, 8], "night", (_, y) => (y === 34 ? "cream" : "navy"));
  room.stamp(BALL, 160, 33, INKS).stamp(CONE, 174, 32, INKS).stamp(BALL, 22, 45, INKS);
}

function pitch(field: Pixels): void {
  field.rect(0, 0, WIDTH, 30, (x, y) => (y > 16 || (y > 12 && (x + y) % 2) ? "haze" : "sky"));
  field
    .ellipse(172, 7, 6, 6, "gold")
    .ellipse(172, 7, 4, 4, "cream")
    .ellipse(76, 8, 11, 2, "cream")
    .ellipse(79, 6, 6, 3, "cream");
  field.ellipse(60, 32, 70, 14, "olive").ellipse(160, 33, 60, 12, "lime");
  for (const [x, y] of [
    [10, 12],
    [34, 15],
    [124, 11],
    [186, 19],
  ] as const) {
    field
      .rect(x, y, 2, 32 - y, "umber")
      .ellipse(x, y + 1, 12, 4, "forest")
      .ellipse(x + 2, y - 1, 10, 4, "pine")
      .ellipse(x + 5, y - 3, 5, 2, "jade");
  }
  field.rect(0, 28, WIDTH, 7, (x, y) => (y === 28 ? "terracotta" : y === 34 || x % 24 === 0 ? "sand" : "cream"));
  field.rect(0, 35, WIDTH, 17, (x, y) => (y === 42 ? "cream" : (x + y) % 32 < 16 ? "meadow" : "grass"));
  field.rect(146, 22, 36, 20, (x, y) =>
    x < 148 || x > 179 || y < 24 ? "cream" : x % 3 === 0 || y % 3 === 0 ? "mist" : undefined,
  );
  field.ellipse(164, 44, 12, 2, "sand").stamp(BALL, 24, 44, INKS).stamp(CONE, 8, 42, INKS).stamp(CONE, 36, 36, INKS);
}

const PAINTERS: Record<Place, (picture: Pixels, kit: Kit) => void> = { office, bar, dressingRoom, pitch };

/** The middle is kept quiet below the shoulder, since the speakers stand there. */
export function drawPlace(place: Place, kit: Kit): Pixels {
  const picture = new Pixels(WIDTH, HEIGHT);
  PAINTERS[place](picture, kit);
  return picture;
}
