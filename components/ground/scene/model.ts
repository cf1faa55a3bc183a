import type { Crop } from "@/components/art/ground/buildings/painter";
import { type Point, type Scenery, TILE } from "@/components/art/ground/sprite";
import type { Kit } from "@/lib/clubs/rules/kit";
import { type Look, sizeOf } from "@/lib/ground/rules/buildings";
import type { Activity } from "@/lib/ground/rules/drills";
import { GRID_SIZE, type Placed, type Spot } from "@/lib/ground/rules/grid";
import type { Layout } from "@/lib/ground/rules/tiles";
import type { Tier } from "@/lib/squad/rules/tiers";

// A Point is in art pixels from the ground's top-left corner; a Spot is in tiles.
export const SIDE = GRID_SIZE * TILE;
export const spotOf = ({ x, y }: Point): Spot => ({ x: Math.floor(x / TILE), y: Math.floor(y / TILE) });
export const middleOf = ({ x, y }: Spot): Point => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });

export function centreOf({ kind, x, y }: Placed): Point {
  return { x: (x + sizeOf(kind) / 2) * TILE, y: (y + sizeOf(kind) / 2) * TILE };
}

export interface SceneBuilding extends Placed {
  readonly look: Look;
  readonly isPacked?: boolean;
  /** Visitors are told neither of these. */
  readonly level?: number;
  readonly work?: object | null;
}

export interface SceneGround extends Layout {
  readonly kit: Kit;
  readonly good: Crop;
  readonly buildings: readonly SceneBuilding[];
}

export function sceneGround(view: Omit<SceneGround, "kit"> & { club: { kit: Kit } }): SceneGround {
  return { kit: view.club.kit, good: view.good, tiles: view.tiles, buildings: view.buildings };
}

export interface SceneFootballer {
  readonly id: string;
  readonly position: string;
  readonly tier?: Tier;
  readonly energy?: number;
  readonly activity?: { readonly kind: Activity } | null;
}

/** Scenery with its anchor on a point. */
export interface Piece extends Point {
  readonly scenery: Scenery;
}

/** A building that has been picked up. */
export interface Ghost extends Placed {
  readonly look: Look;
  readonly isFree: boolean;
}

/** The part of the world that is on screen. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function isNear({ left, top, width, height }: Frame, { x, y }: Point, margin: number): boolean {
  return x > left - margin && x < left + width + margin && y > top - margin && y < top + height + margin;
}

export function isInFrame({ left, top, width, height }: Frame, { scenery, x, y }: Piece): boolean {
  const [across, down] = [x - scenery.anchorX - left, y - scenery.anchorY - top];
  return across < width && down < height && across > -scenery.pixels.width && down > -scenery.pixels.height;
}
