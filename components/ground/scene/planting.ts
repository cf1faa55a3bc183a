import { grain, patches } from "@/components/art/draw/texture";
import type { TreeKind } from "@/components/art/ground/scenery";
import { type Point, TILE } from "@/components/art/ground/sprite";
import { ROAD } from "@/components/art/ground/terrain";
import { covers, EVERY_SPOT, GATE, GRID_SIZE, isOnGrid, type Spot } from "@/lib/ground/rules/grid";
import { type Layout, rectangle, tileAt } from "@/lib/ground/rules/tiles";
import { middleOf, SIDE } from "./model";

export interface Planted extends Point {
  readonly what: TreeKind | "lamp" | "across" | "down" | "gate";
  readonly variant: number;
}

const COUNTRY = 11;
const ROAD_TILES = ROAD.far / TILE + 1;
const LAMP_GAP = 4;

function tree(spot: Spot, kinds: readonly TreeKind[]): Planted {
  const { x, y } = middleOf(spot);
  const roll = (salt: number, count: number): number => Math.floor(grain(spot.x + salt, spot.y - salt) * count);
  return {
    what: kinds[roll(50, kinds.length)] ?? "pine",
    variant: roll(90, 3),
    x: x + roll(7, 16) - 8,
    y: y + roll(3, 12),
  };
}

/** Pine woods and olive groves beyond the road. */
function country(): Planted[] {
  const spots = rectangle({ x: -COUNTRY, y: -COUNTRY }, { x: GRID_SIZE + COUNTRY, y: GRID_SIZE + COUNTRY });
  return spots.flatMap(({ x, y }) => {
    if (Math.max(-x, -y, x - GRID_SIZE + 1, y - GRID_SIZE) <= ROAD_TILES) return [];
    if (patches(x + 40, y + 40, 9) > 0.58) return x % 2 === 0 && y % 2 === 0 ? [tree({ x, y }, ["olive"])] : [];
    return grain(x, y) < 0.36 ? [tree({ x, y }, ["pine", "pine", "pine", "cypress", "bush"])] : [];
  });
}

function boundary(): Planted[] {
  const pieces: Planted[] = [{ what: "gate", variant: 0, x: SIDE / 2, y: SIDE + 5 }];
  for (let tile = 0; tile < GRID_SIZE; tile++) {
    const [along, isGateway] = [tile * TILE, GATE.some(({ x }) => x === tile)];
    for (const y of isGateway ? [0] : [0, SIDE + 4]) pieces.push({ what: "across", variant: 0, x: along, y });
    for (const x of [-2, SIDE + 1]) pieces.push({ what: "down", variant: 0, x, y: along + 4 });
    if (tile % 6 !== 2) continue;
    for (const out of [-22, SIDE + 24])
      pieces.push({ what: "lamp", variant: 0, x: along, y: out }, { what: "lamp", variant: 0, x: out, y: along });
  }
  return pieces;
}

export const SURROUNDINGS: readonly Planted[] = [...country(), ...boundary()];

/** Lamps beside the paths, and trees on the grass that nobody is using. They make way for whatever is built or laid. */
export function plant({ buildings, tiles }: Layout): Planted[] {
  const isBuilt = (spot: Spot): boolean => buildings.some((building) => covers(building, spot));
  const isPath = (spot: Spot): boolean =>
    isOnGrid(spot) && ["cobbles", "dirt"].includes(tileAt(tiles, spot)) && !isBuilt(spot);
  const isLawn = (spot: Spot): boolean => !isOnGrid(spot) || (tileAt(tiles, spot) === "grass" && !isBuilt(spot));
  const lamps: Planted[] = [];
  const trees: Planted[] = [];
  for (const spot of EVERY_SPOT) {
    if (!isLawn(spot)) continue;
    const { x, y } = spot;
    const beside = [
      [0, 1],
      [1, 0],
      [-1, 0],
      [0, -1],
    ].find(([across = 0, down = 0]) => isPath({ x: x + across, y: y + down }));
    const middle = middleOf(spot);
    if (beside) {
      const [across = 0, down = 0] = beside;
      const lamp = { what: "lamp", variant: 0, x: middle.x + across * 11, y: middle.y + (down < 0 ? -8 : 12) } as const;
      const isLit = lamps.some((other) => Math.hypot(other.x - lamp.x, other.y - lamp.y) < LAMP_GAP * TILE);
      if (!isLit && y < GRID_SIZE - 2) lamps.push(lamp);
      else if (grain(x, y + 99) < 0.24) trees.push(tree(spot, ["bush"]));
      continue;
    }
    const fromFence = Math.min(x, y, GRID_SIZE - 1 - x, GRID_SIZE - 1 - y);
    const density = (fromFence < 3 ? 0.14 : 0.05) + Math.max(0, patches(x, y, 4) - 0.55) * 1.3;
    if (grain(x, y) < density && rectangle({ x: x - 1, y: y - 2 }, { x: x + 1, y: y + 1 }).every(isLawn))
      trees.push(tree(spot, ["pine", "pine", "olive", "olive", "cypress", "orange", "palm", "bush", "bush"]));
    else if (grain(y, x + 7) < 0.02 + Math.max(0, patches(x + 70, y, 3) - 0.6)) trees.push(tree(spot, ["flowers"]));
  }
  return [...lamps, ...trees];
}
