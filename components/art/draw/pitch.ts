import { PITCH } from "@/lib/match/rules/pitch";
import { seededRandom } from "@/lib/platform/rules/random";
import { PROPS } from "../maps/props";
import type { Colour } from "../palette";
import { Pixels } from "../pixels";
import { drawBar } from "./buildings";
import { drawDugout, drawProp, drawRailing, drawSign, drawSpectator, place } from "./props";
import { grain, patches } from "./texture";
import { drawBush, drawCypress, drawPine } from "./trees";
import { turfAt } from "./turf";

export const GROUND = { width: 576, height: 288 } as const;
/** Pixels to a metre. The view is from above and a little in front, so the width of the pitch is foreshortened. */
export const METRE = { x: 4, y: 3.25, z: 6 } as const;
const [LEFT, TOP] = [78, 50];

/** Where a place on the pitch, in metres from its top left corner, is in the picture. */
export function onGround(x: number, y: number): [x: number, y: number] {
  return [LEFT + x * METRE.x, TOP + y * METRE.y];
}

const pixelAt = (x: number, y: number): [number, number] => onGround(x, y).map(Math.round) as [number, number];
const [RIGHT, BOTTOM] = pixelAt(PITCH.length, PITCH.width);
const RAIL = { left: LEFT - 24, right: LEFT - 24 + 29 * 16, top: TOP - 11, bottom: BOTTOM + 15 };
const MIDDLE = PITCH.width / 2;
const GOAL_AREA = { depth: 5.5, width: 18.32 };
const SPONSORS = [
  [84, "FORN DE PA", "gold", "garnet"],
  [150, "VINS PUIG", "garnet", "cream"],
  [378, "TALLER ROCA", "navy", "cream"],
  [450, "CAL PEP", "cream", "pine"],
] as const;

// Math.hypot is several times slower, and this runs for every pixel.
const distance = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** Where boots have been: the goalmouths, the penalty spots, the centre and the linesman's beat. */
function wearAt(x: number, y: number): number {
  const fromEnd = Math.min(x - LEFT, RIGHT - x) / METRE.x;
  const fromMiddle = (y - TOP) / METRE.y - MIDDLE;
  const beyondLines = Math.max(LEFT - 10 - x, x - RIGHT - 10, TOP - y, y - BOTTOM - 4);
  return Math.max(
    0.95 - distance((fromEnd - 2) / 9, fromMiddle / 11),
    0.55 - distance((fromEnd - PITCH.penaltySpot) / 8, fromMiddle / 8),
    0.56 - distance((fromEnd - PITCH.length / 2) / 22, fromMiddle / 14),
    beyondLines / 15,
  );
}

function drawMarkings(ground: Pixels): void {
  const chalk = (x: number, y: number): Colour => (grain(x, y) < 0.14 ? "lime" : "cream");
  const box = (x: number, depth: number, width: number): void => {
    const [[left, top], [right, bottom]] = [pixelAt(x, MIDDLE - width / 2), pixelAt(x + depth, MIDDLE + width / 2)];
    ground.line(left, top, right, top, chalk).line(left, bottom, right, bottom, chalk);
    ground.line(left, top, left, bottom, chalk).line(right, top, right, bottom, chalk);
  };
  const arc = (x: number, y: number, radius: number, isDrawn: (x: number, y: number) => boolean): void => {
    const steps = Math.round(radius * 21);
    for (let step = 0; step < steps; step++) {
      const angle = (step / steps) * 2 * Math.PI;
      const at = [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius] as const;
      if (isDrawn(...at)) ground.dot(...pixelAt(...at), chalk);
    }
  };
  const spot = (x: number): unknown => ground.rect(...pixelAt(x - 0.25, MIDDLE - 0.2), 3, 2, "cream");
  for (const [end, inwards] of [
    [0, 1],
    [PITCH.length, -1],
  ] as const) {
    box(end, (inwards * PITCH.length) / 2, PITCH.width);
    box(end, inwards * PITCH.boxDepth, PITCH.boxWidth);
    box(end, inwards * GOAL_AREA.depth, GOAL_AREA.width);
    spot(end + inwards * PITCH.penaltySpot);
    arc(end + inwards * PITCH.penaltySpot, MIDDLE, PITCH.circleRadius, (x) => Math.abs(x - end) > PITCH.boxDepth);
    for (const side of [0, PITCH.width]) {
      arc(end, side, 1.5, (x, y) => (x - end) * inwards > 0 && y > 0 && y < PITCH.width);
      const [x, y] = pixelAt(end, side);
      ground.draw(drawProp(PROPS.cornerFlag), x - 1, y - 7);
    }
  }
  arc(PITCH.length / 2, MIDDLE, PITCH.circleRadius, () => true);
  spot(PITCH.length / 2);
}

function drawSurroundings(ground: Pixels): void {
  const random = seededRandom("ground");
  for (let x = 4; x < GROUND.width; x += random.int(12, 22))
    place(ground, drawBush(random.int(5, 8) * 4), x, random.int(9, 14));
  ground.draw(drawBar(), GROUND.width / 2 - 42, -32);
  for (const x of [24, 52, 108, 170, 404, 468, 528, 558])
    place(ground, drawPine(random, random.int(32, 38)), x, random.int(27, 30));
  for (const x of [66, 75, 140, 198, 207, 268, 277, 300, 311, 366, 440, 496, 505])
    place(ground, drawSpectator(random), x, RAIL.top - 2);
  drawRailing(ground, RAIL.left, RAIL.right + 4, RAIL.top);
  for (const [x, name, board, ink] of SPONSORS) ground.draw(drawSign(name, board, ink), x, RAIL.top - 9);
  for (const x of [236, 340]) {
    place(ground, drawDugout(["navy", "sea", "sky"]), x, RAIL.top + 5);
    for (const seat of [-16, -6, 7]) ground.draw(drawSpectator(random), x + seat, RAIL.top - 11);
  }
  for (const x of [RAIL.left, RAIL.right + 4]) {
    ground.shadow((mask) => mask.line(x - 3, RAIL.top, x - 3, RAIL.bottom, "ink"));
    ground.rect(x, RAIL.top - 7, 2, RAIL.bottom - RAIL.top, (column, y) =>
      column > x && y % 14 > 0 ? "cream" : "stone",
    );
  }
  for (const [x, y] of [
    [44, 96],
    [42, 112],
    [45, 204],
    [534, 120],
    [533, 190],
    [537, 204],
  ] as const)
    place(ground, drawSpectator(random), x, y);
  for (const [x, y] of [
    [14, 104],
    [10, 250],
    [564, 96],
    [566, 262],
  ] as const)
    place(ground, drawPine(random, random.int(46, 54)), x, y);
  for (const [x, y] of [
    [8, 150],
    [570, 168],
    [34, 290],
    [546, 292],
  ] as const)
    place(ground, drawCypress(38), x, y);
  place(ground, drawProp(PROPS.van), 24, 176);
  place(ground, drawProp(PROPS.crate), 548, 206);
  drawRailing(ground, RAIL.left, RAIL.right + 4, RAIL.bottom);
}

function drawGoals(ground: Pixels): void {
  const [tall, depth, lean] = [Math.round(PITCH.goalHeight * METRE.z), 11, 3];
  for (const [end, outwards] of [
    [0, -1],
    [PITCH.length, 1],
  ] as const) {
    const [[x, far], [, near]] = [
      pixelAt(end, MIDDLE - PITCH.goalWidth / 2),
      pixelAt(end, MIDDLE + PITCH.goalWidth / 2),
    ];
    const [bar, back] = [x + outwards * lean, x + outwards * (lean + depth)];
    ground.shadow((mask) => mask.rect(Math.min(x, back) - 3, far, lean + depth, near - far + 2, "ink"));
    for (let out = 1; out <= depth; out++) {
      const column = bar + outwards * out;
      const top = far - tall + Math.max(0, out - 5) * 2;
      ground.line(column, top, column, near, (_, y) =>
        y === top || y === near || out === depth ? "linen" : out % 3 === 0 || y % 3 === 0 ? "mist" : undefined,
      );
    }
    ground
      .line(bar, near - tall, back - outwards * 6, near - tall, "stone")
      .line(back - outwards * 6, near - tall, back, near, "stone");
    for (const [offset, colour] of [
      [-1, "slate"],
      [0, "cream"],
      [1, "cream"],
    ] as const)
      ground
        .line(x + offset, far, bar + offset, far - tall, colour)
        .line(bar + offset, far - tall, bar + offset, near - tall, colour)
        .line(bar + offset, near - tall, x + offset, near, colour);
  }
}

/** The still layer of a match: everything but the players and the ball. */
export function drawPitch(): Pixels {
  const ground = new Pixels(GROUND.width, GROUND.height).rect(0, 0, GROUND.width, GROUND.height, (x, y) => {
    const fromFence = Math.max(RAIL.left - 18 - x, x - RAIL.right - 24, 16 - y);
    const wear = fromFence > 0 ? 0.75 - fromFence / 26 - patches(x, y, 14) * 0.3 : wearAt(x, y);
    return turfAt(x, y, Math.floor((x - LEFT) / 30) % 2 === 0, wear);
  });
  drawMarkings(ground);
  drawGoals(ground);
  drawSurroundings(ground);
  return ground;
}
