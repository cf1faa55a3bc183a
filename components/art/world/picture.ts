import { cellKey, isOnMap } from "@/lib/world/rules/map/cells";
import { landmarkAt } from "@/lib/world/rules/map/landmarks";
import type { Kit } from "@/lib/clubs/rules/kit";
import { wrap } from "../ground/kit/walls";
import { putAtNoon, type Scenery, type Sprite } from "../ground/sprite";
import { Pixels } from "../pixels";
import { CELL, plotAt, WAYS, waysAt } from "./country";
import { drawGround, lookFor } from "./grounds";
import { drawLand } from "./land";
import { drawArena, drawLandmark } from "./landmarks";
import { drawGrass, drawSea, drawShore, drawWays, TEXTURE_CELLS } from "./ways";

/** Columns and rows, both ends included. */
export interface Window {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Built {
  readonly kind: "home" | "satellite";
  readonly population: number;
  readonly kit: Kit;
}

/** A sprite, named so that it is drawn only once. */
export interface Piece {
  readonly name: string;
  draw(): Sprite;
}

export function inTheSun(scenery: Scenery): Sprite {
  const { pixels, anchorX, anchorY } = scenery;
  const shadow = scenery.shadow();
  const left = Math.max(anchorX, shadow.anchorX);
  const height = Math.max(pixels.height, anchorY + shadow.pixels.height - shadow.anchorY);
  const picture = new Pixels(left + pixels.width - anchorX, height);
  return { pixels: putAtNoon(picture, scenery, left, anchorY), anchorX: left, anchorY };
}

const standing = (name: string, draw: () => Scenery): Piece => ({ name, draw: () => inTheSun(draw()) });
const flat = (name: string, draw: () => Pixels, anchor = CELL / 2): Piece => ({
  name,
  draw: () => ({ pixels: draw(), anchorX: anchor, anchorY: anchor }),
});

/** How many cells the arena reaches over. */
export const ARENA_SPREAD = 2.5;

/** What stands on a cell. The arena's neighbours are left clear for it. */
function pieceAt(column: number, row: number, built: Built | undefined): Piece | undefined {
  if (built) {
    const [look, { kind, kit }] = [lookFor(built.population), built];
    return standing([kind, look, kit.primary, kit.secondary].join(), () => drawGround(kind, look, kit));
  }
  const landmark = landmarkAt({ x: column, y: -row });
  if (landmark) return standing(landmark.type, () => drawLandmark(landmark.type));
  if (column === 0 && row === 0) return standing("arena", drawArena);
  if (Math.hypot(column, row) <= ARENA_SPREAD) return undefined;
  const plot = plotAt(column, row);
  return standing(Object.values(plot).join(), () => drawLand(plot));
}

const isLand = (column: number, row: number): boolean => isOnMap({ x: column, y: row });
const LANDWARD = [
  [0, -1, WAYS.north],
  [1, 0, WAYS.east],
  [0, 1, WAYS.south],
  [-1, 0, WAYS.west],
] as const;

let sea: Pixels | undefined;

function seaAt(column: number, row: number): Piece {
  const way = LANDWARD.find(([across, down]) => isLand(column + across, row + down))?.[2];
  const [across, down] = [wrap(column, TEXTURE_CELLS), wrap(row, TEXTURE_CELLS)];
  return flat(`sea${[across, down, way]}`, () => {
    const water = new Pixels(CELL, CELL).draw((sea ??= drawSea()), -across * CELL, -down * CELL);
    return way ? water.draw(drawShore(way), 0, 0) : water;
  });
}

/** Lays a part of the map from back to front. `put` is given the pixel on which each piece's anchor goes. */
export function layCountry(
  { left, top, right, bottom }: Window,
  built: ReadonlyMap<string, Built>,
  put: (piece: Piece, x: number, y: number) => void,
): void {
  const each = (step: number, pick: (column: number, row: number) => Piece | undefined): void => {
    for (let row = top - wrap(top, step); row <= bottom; row += step)
      for (let column = left - wrap(left, step); column <= right; column += step) {
        const piece = pick(column, row);
        if (piece) put(piece, column * CELL, row * CELL);
      }
  };
  each(TEXTURE_CELLS, () => flat("grass", drawGrass));
  each(1, (column, row) => {
    const { road, river } = waysAt(column, row);
    return road || river ? flat(`ways${[road, river]}`, () => drawWays(road, river), CELL) : undefined;
  });
  each(1, (column, row) => (isLand(column, row) ? undefined : seaAt(column, row)));
  each(1, (column, row) =>
    isLand(column, row) ? pieceAt(column, row, built.get(cellKey({ x: column, y: -row }))) : undefined,
  );
}
