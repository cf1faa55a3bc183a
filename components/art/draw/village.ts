import { seededRandom } from "@/lib/platform/rules/random";
import { PROP_LEGEND, PROPS } from "../maps/props";
import type { Colour, Ramp } from "../palette";
import { Pixels } from "../pixels";
import { drawBar, drawBellTower, drawHouse, type House } from "./buildings";
import { drawDugout, drawProp, drawRailing, drawSign, drawSpectator, place } from "./props";
import { dither, grain, patches } from "./texture";
import { drawBush, drawCypress, drawPine } from "./trees";
import { turfAt } from "./turf";

export const VILLAGE = { width: 640, height: 190 } as const;
const [STREET, RAIL, GRASS] = [108, 127, 128];

const WHITEWASH: Ramp = ["linen", "cream", "cream"];
const OCHRE: Ramp = ["tan", "sand", "peach"];
const PINK: Ramp = ["sand", "peach", "cream"];

const BACK_STREET: readonly (readonly [x: number, y: number, House])[] = [
  [172, 92, { width: 36, storeys: 2, wall: WHITEWASH, shutters: "bark" }],
  [226, 84, { width: 46, storeys: 2, wall: PINK, shutters: "pine" }],
  [306, 80, { width: 46, storeys: 2, wall: OCHRE, shutters: "bark" }],
  [420, 94, { width: 46, storeys: 2, wall: WHITEWASH, shutters: "terracotta" }],
];
const FRONT_STREET: readonly (readonly [x: number, House])[] = [
  [58, { width: 46, storeys: 1, wall: OCHRE, shutters: "pine" }],
  [146, { width: 48, storeys: 1, wall: PINK, shutters: "sea" }],
  [228, { width: 46, storeys: 2, wall: OCHRE, shutters: "jade", hasFlag: true }],
  [392, { width: 34, storeys: 2, wall: PINK, shutters: "jade" }],
  [456, { width: 48, storeys: 1, wall: OCHRE, shutters: "sea" }],
  [572, { width: 46, storeys: 1, wall: WHITEWASH, shutters: "sea" }],
];

export function drawSky(): Pixels {
  return new Pixels(VILLAGE.width, STREET)
    .rect(0, 0, VILLAGE.width, STREET, (x, y) =>
      dither(x, y, (y - 66) / 12) ? "cream" : dither(x, y, (y - 30) / 18) ? "haze" : "sky",
    )
    .ellipse(486, 20, 19, 19, (x, y) => (dither(x, y, 0.5) ? "haze" : undefined))
    .ellipse(486, 20, 14, 14, "haze")
    .ellipse(486, 20, 11, 11, "gold")
    .ellipse(486, 20, 9, 9, "cream");
}

export function drawCloud(width: number): Pixels {
  const cloud = new Pixels(width, 15);
  for (const [along, radius] of [
    [0.16, 4],
    [0.36, 7],
    [0.56, 9],
    [0.78, 5],
  ] as const) {
    cloud.ellipse(along * width, 14, radius * 1.6, radius * 1.4, "haze");
    cloud.ellipse(along * width + 1, 13, radius * 1.5, radius * 1.35, (_, y) => (y < 13 ? "cream" : undefined));
  }
  return cloud;
}

/** Montserrat's stone fingers, the sea, and vineyards in front of both. */
function drawDistance(scene: Pixels): void {
  scene.rect(440, 66, 200, 30, (x, y) => (grain(x >> 2, y) < 0.08 ? "haze" : y < 69 ? "sky" : "sea"));
  for (let x = 24; x < 230; x += 7) {
    const height = 54 - Math.abs(x - 128) * 0.33 - grain(x, 3) * 13;
    scene.ellipse(x, 78, 7, height, (column, y) =>
      dither(column, y, (y - 56) / 16) ? "haze" : column < x + 1 ? "mist" : "linen",
    );
  }
  for (let x = 0; x < VILLAGE.width; x++) {
    const far = Math.round(60 + patches(x, 0, 46) * 14 + Math.max(0, x - 470) * 0.3);
    const near = Math.round(76 + patches(x, 90, 70) * 14);
    scene.rect(x, far, 1, STREET - far, (_, y) => (patches(x, y * 2, 5) > 0.7 ? "grass" : "olive"));
    scene.rect(x, near, 1, STREET - near, (_, y) => ((y - near) % 4 === 2 && x % 4 > 0 ? "grass" : "lime"));
  }
}

function drawStreet(scene: Pixels): void {
  const random = seededRandom("village");
  const earth = (x: number, y: number): Colour =>
    grain(x >> 1, y) < 0.05 ? "tan" : grain(y, x >> 1) < 0.05 ? "peach" : "sand";
  scene.rect(0, STREET - 4, VILLAGE.width, GRASS - STREET + 4, earth);
  scene.draw(drawBellTower(), 356, 6);
  for (const [x, y, house] of BACK_STREET) scene.draw(drawHouse(house), x, y - drawHouse(house).height + 8);
  for (let x = 10; x < VILLAGE.width; x += random.int(22, 40))
    place(scene, drawBush(random.int(4, 7) * 4), x, STREET - 1);
  for (const x of [136, 444, 560]) place(scene, drawCypress(random.int(38, 48)), x, STREET);
  for (const [x, house] of FRONT_STREET) place(scene, drawHouse(house), x + house.width / 2, STREET + 1);
  place(scene, drawBar(), 320, STREET + 3);
  scene.stamp(PROPS.washing, 197, 88, PROP_LEGEND).stamp(PROPS.washing, 366, 86, PROP_LEGEND);
  for (const [x, height] of [
    [24, 66],
    [126, 58],
    [532, 68],
    [630, 60],
  ] as const)
    place(scene, drawPine(random, height), x, STREET + 6);
  place(scene, drawProp(PROPS.van), 452, STREET + 10);
  place(scene, drawProp(PROPS.crate), 367, STREET + 5);
  for (const x of [292, 346]) {
    place(scene, drawSpectator(random), x - 9, STREET + 9);
    place(scene, drawProp(PROPS.table), x, STREET + 10);
  }
  for (const x of [44, 54, 100, 214, 224, 262, 376, 386, 398, 476, 548, 557, 600])
    place(scene, drawSpectator(random), x, RAIL - 2);
  drawRailing(scene, 0, VILLAGE.width, RAIL);
  scene
    .draw(drawSign("FORN DE PA", "gold", "garnet"), 484, RAIL - 9)
    .draw(drawSign("VINS PUIG", "garnet", "cream"), 60, RAIL - 9);
  place(scene, drawDugout(["navy", "sea", "sky"]), 172, RAIL + 4);
  for (const x of [160, 171, 185]) scene.draw(drawSpectator(random), x - 5, RAIL - 12);
}

function drawGoal(scene: Pixels, post: number): void {
  const [far, near, tall, slant, depth] = [148, 176, 27, 14, 15];
  scene.shadow((mask) =>
    mask
      .line(post, far, post - 14, far + 3, "ink")
      .line(post + slant, near, post, near + 3, "ink")
      .line(post - 14, far + 3, post, near + 3, "ink"),
  );
  for (let step = 0; step <= near - far; step++) {
    const [x, y] = [post + (step >> 1), far + step];
    const mesh = (column: number, row: number): Colour | undefined =>
      (column + row) % 4 === 0 || (column - row) % 4 === 0 ? "linen" : undefined;
    for (let back = 0; back <= depth; back++) {
      const top = y - tall + Math.max(0, back - 8) * 3;
      scene.line(x + back, top, x + back, y, mesh);
    }
  }
  for (const [offset, colour] of [
    [-1, "stone"],
    [0, "cream"],
    [1, "cream"],
  ] as const)
    scene
      .line(post + offset, far, post + offset, far - tall, colour)
      .line(post + offset, far - tall, post + slant + offset, near - tall, colour)
      .line(post + slant + offset, near - tall, post + slant + offset, near, colour);
}

/** Everything in the welcome scene that stands still, on a transparent sky. */
export function drawVillage(): Pixels {
  const scene = new Pixels(VILLAGE.width, VILLAGE.height);
  drawDistance(scene);
  scene.rect(0, GRASS, VILLAGE.width, VILLAGE.height - GRASS, (x, y) => {
    const wear = Math.max(1 - Math.hypot((x - 416) / 50, (y - 163) / 20), 1 - (y - GRASS + 2) / 7);
    return turfAt(x, y, Math.floor((x - y / 2 + 400) / 32) % 2 === 0, wear);
  });
  const chalk = (x: number, y: number): Colour | undefined => (grain(x, y) < 0.1 ? undefined : "cream");
  scene
    .line(0, 136, 420, 136, chalk)
    .line(420, 136, 447, 190, chalk)
    .line(356, 142, 423, 142, chalk)
    .line(356, 142, 378, 185, chalk)
    .line(378, 185, 444, 185, chalk);
  scene.line(90, 136, 117, 190, chalk);
  drawStreet(scene);
  drawGoal(scene, 426);
  return scene;
}
