import type { Kit } from "@/lib/clubs/rules/kit";
import type { Tier } from "@/lib/squad/rules/tiers";
import { BODIES, DIVE, HAIR, HEADS } from "../maps/footballer";
import { type Colour, KIT_RAMPS, type Ramp } from "../palette";
import { flipped, type PixelMap, Pixels } from "../pixels";
import { ACCESSORY_RAMPS, bootsOf, headwearOf, withAura } from "./accessories";
import { clothAt } from "./kit-pattern";
import { type Looks, looksOf } from "./looks";

export const POSES = ["stand", "walk", "run", "kick", "celebrate", "dive"] as const;
export type Pose = (typeof POSES)[number];
export type Facing = "front" | "back" | "left" | "right";

/** Every frame has this size, with the ground between the boots at (footX, footY). */
export const FIGURE = { width: 24, height: 28, footX: 12, footY: 25 } as const;

export interface Figure {
  readonly playerId: string;
  readonly kit: Kit;
  readonly isKeeper?: boolean;
  readonly tier?: Tier;
}

const HEAD_ROWS = 8;
const COLLAR_TO_BOOTS = 11;
const MIDDLE = 7;

function bodiesOf(pose: Pose, isSide: boolean): PixelMap[] {
  if (pose === "dive") return [DIVE];
  if (pose === "kick" || pose === "celebrate") return BODIES[pose];
  if (pose === "stand") return isSide ? BODIES.standSide : BODIES.standFacing;
  if (!isSide) return BODIES.moveFacing;
  return pose === "walk" ? BODIES.walkSide : BODIES.runSide;
}

function layered(layers: readonly (readonly [map: PixelMap, top: number])[]): PixelMap {
  const rows: string[][] = [];
  for (const [map, top] of layers)
    map.forEach((row, y) => {
      const below = rows[top + y] ?? [];
      rows[top + y] = [...row].map((letter, x) => (letter === "." ? (below[x] ?? ".") : letter));
    });
  return rows.map((row) => row.join(""));
}

/** A tall man gets another row of shirt, a stocky one another column. */
function built(map: PixelMap, { build }: Looks): PixelMap {
  if (build === "tall") return map.flatMap((row, y) => (y === HEAD_ROWS + 3 ? [row, row] : [row]));
  return build === "stocky" ? map.map((row) => row.slice(0, MIDDLE) + row.slice(MIDDLE - 1)) : map;
}

function rampOf(
  letter: string,
  x: number,
  y: number,
  { kit, isKeeper, tier = 1 }: Figure,
  looks: Looks,
): Ramp | undefined {
  const cloth = clothAt(kit, { x: x - MIDDLE, y: y - HEAD_ROWS, isSleeve: letter === "a", band: 1 });
  const ramps: Record<string, Ramp> = {
    s: looks.skin,
    j: looks.beard === "full" ? looks.hair : looks.skin,
    h: looks.hair,
    e: ["ink", "ink", "ink"],
    t: cloth,
    a: cloth,
    c: KIT_RAMPS[kit.secondary],
    g: isKeeper ? KIT_RAMPS.white : looks.skin,
    p: KIT_RAMPS[kit.shorts],
    k: KIT_RAMPS[kit.primary],
    b: bootsOf(tier) ?? KIT_RAMPS.black,
  };
  return ramps[letter] ?? ACCESSORY_RAMPS[letter];
}

/** Light is worked out after a map is flipped, so the sun stays on the right whichever way he faces. */
function tint(map: PixelMap, x: number, y: number, figure: Figure, looks: Looks): Colour | undefined {
  const at = (column: number, row: number): string => map[row]?.[column] ?? ".";
  const letter = at(x, y);
  const ramp = rampOf(letter, x, y, figure, looks);
  if (letter === "h" && x >= MIDDLE - 1 && at(x, y - 1) === ".") return ramp?.[2];
  return at(x - 1, y) === "." && at(x + 1, y) !== "." ? ramp?.[0] : ramp?.[1];
}

interface Placing {
  readonly lift: number;
  readonly frame: number;
  readonly lying?: Facing;
}

function drawFrame(map: PixelMap, figure: Figure, looks: Looks, { lift, frame, lying }: Placing): Pixels {
  const { width, height, footX, footY } = FIGURE;
  const body = new Pixels(width, height);
  map.forEach((row, y) =>
    [...row].forEach((_, x) => {
      const colour = (): Colour | undefined => tint(map, x, y, figure, looks);
      const along = y - Math.ceil(map.length / 2);
      if (lying) body.dot(footX + (lying === "left" ? along : -along - 1), footY - x, colour);
      else body.dot(footX - MIDDLE + x, footY - map.length + y - lift, colour);
    }),
  );
  return new Pixels(width, height)
    .shadow((mask) => mask.ellipse(footX - 3, footY - 0.5, lying ? 8 : 7, 2.4, "ink"))
    .draw(withAura(body.outlined(), figure.tier ?? 1, frame), 0, 0);
}

/** The frames of one cycle. Kicks and dives are seen from the side, celebrations from the front. */
export function drawFootballer(figure: Figure, pose: Pose, facing: Facing): Pixels[] {
  const looks = looksOf(figure.playerId);
  const isSideways = facing === "left" || facing === "right";
  const isSide = pose === "kick" || (isSideways && pose !== "celebrate" && pose !== "dive");
  const view = isSide ? 1 : Number(facing === "back") * 2;
  return bodiesOf(pose, isSide).map((body, frame) => {
    const head = [
      [HEADS[view] ?? [], 0],
      [HAIR[looks.hairStyle][view] ?? [], 0],
      [headwearOf(figure.tier ?? 1, view), 0],
    ] as const;
    const map = layered([...head, [body, HEAD_ROWS + COLLAR_TO_BOOTS - body.length]]);
    const isAirborne = frame % 2 === 0 && (pose === "run" || pose === "celebrate");
    const lift = isAirborne ? (pose === "run" ? 1 : 2) : 0;
    return drawFrame(built(facing === "left" ? flipped(map) : map, looks), figure, looks, {
      lift,
      frame,
      lying: pose === "dive" ? facing : undefined,
    });
  });
}
