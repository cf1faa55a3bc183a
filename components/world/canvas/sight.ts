import type { Point } from "@/components/art/ground/sprite";
import { CELL } from "@/components/art/world/country";
import type { Window } from "@/components/art/world/picture";
import { Camera, sharpSteps } from "@/components/ground/scene/camera";
import { AREA_SIDE, MAP_RADIUS, REGION_SIDE } from "@/lib/world/rules/map/balance";
import type { Cell } from "@/lib/world/rules/map/cells";

const SEA_CELLS = 8;
/** Below this zoom the land is a walker's map and grounds are dots. */
const NEAREST_FAR = 1 / 4;
/** Tall things reach into view from so many cells outside it. */
const OVERHANG = 3;

export const newCamera = (): Camera =>
  new Camera({
    middle: 0,
    half: (MAP_RADIUS + SEA_CELLS) * CELL,
    steps: (ratio) =>
      [
        1 / 8,
        NEAREST_FAR,
        ratio < 2 ? 1 / 2 : 0,
        ...sharpSteps(ratio < 2 ? [1, 2, 3] : [0.6, 1, 1.5, 2, 3], ratio),
      ].filter(Boolean),
  });

export const isFar = ({ zoom }: Camera): boolean => zoom <= NEAREST_FAR;

export const pointOf = ({ x, y }: Cell): Point => ({ x: x * CELL, y: -y * CELL });

export const clamped = ({ x, y }: Cell): Cell => {
  const within = (value: number): number => Math.max(-MAP_RADIUS, Math.min(MAP_RADIUS, value)) + 0;
  return { x: within(x), y: within(y) };
};

export const cellAt = ({ x, y }: Point): Cell => clamped({ x: Math.round(x / CELL), y: Math.round(-y / CELL) });

/** Where a cell's middle is on the screen. */
export function onScreen({ frame, zoom }: Camera, cell: Cell): Point {
  const { x, y } = pointOf(cell);
  return { x: Math.round((x - frame.left) * zoom), y: Math.round((y - frame.top) * zoom) };
}

export function windowOf({ frame: { left, top, width, height } }: Camera, margin = OVERHANG): Window {
  const cells = (pixels: number): number => Math.round(pixels / CELL);
  return {
    left: cells(left) - margin,
    top: cells(top) - margin,
    right: cells(left + width) + margin,
    bottom: cells(top + height) + margin,
  };
}

export interface Sight {
  readonly isFar: boolean;
  /** The areas in view, or from afar the regions. */
  readonly squares: readonly Cell[];
}

export function sightOf(camera: Camera): Sight {
  const side = isFar(camera) ? REGION_SIDE : AREA_SIDE;
  const { left, top, right, bottom } = windowOf(camera, 1);
  const [from, to] = [clamped({ x: left, y: -bottom }), clamped({ x: right, y: -top })];
  const squares: Cell[] = [];
  for (let y = Math.floor(from.y / side); y <= to.y / side; y++)
    for (let x = Math.floor(from.x / side); x <= to.x / side; x++) squares.push({ x, y });
  return { isFar: isFar(camera), squares };
}
