import { grain } from "@/components/art/draw/texture";
import { drawFurniture, type FurnitureKind, isFurniture } from "@/components/art/ground/furniture";
import { drawChurch, drawHouse } from "@/components/art/ground/houses";
import { drawNook, isNook, type NookKind } from "@/components/art/ground/nooks";
import { drawFence, drawGate, drawLamp, drawTree, type TreeKind } from "@/components/art/ground/scenery";
import type { Point, Scenery } from "@/components/art/ground/sprite";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { Spot } from "@/lib/ground/rules/grid";
import { middleOf } from "./model";

/** Something that places itself, and is no part of the rules. */
export interface Planted extends Point {
  readonly what: TreeKind | FurnitureKind | NookKind | "lamp" | "across" | "down" | "gate" | "house" | "church";
  readonly variant: number;
}

export function drawPlanted({ what, variant }: Planted, kit: Kit): Scenery {
  if (isNook(what)) return drawNook(what, kit);
  if (isFurniture(what)) return drawFurniture(what, variant, kit);
  if (what === "gate") return drawGate(kit);
  if (what === "house") return drawHouse(variant);
  if (what === "church") return drawChurch();
  if (what === "across" || what === "down") return drawFence(what);
  return what === "lamp" ? drawLamp() : drawTree(what, variant);
}

/** One of `kinds`, somewhere on the tile, and always the same for that tile. */
export function oneOf(spot: Spot, kinds: readonly Planted["what"][]): Planted {
  const { x, y } = middleOf(spot);
  const roll = (salt: number, count: number): number => Math.floor(grain(spot.x + salt, spot.y - salt) * count);
  return {
    what: kinds[roll(50, kinds.length)] ?? "pine",
    variant: roll(90, 3),
    x: x + roll(7, 16) - 8,
    y: y + roll(3, 12),
  };
}

export const isFlat = ({ what }: Planted): boolean => what === "flowers" || what === "weeds";
