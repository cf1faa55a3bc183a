import { type NookKind, NOOKS } from "@/components/art/ground/nooks";
import { sizeOf } from "@/lib/ground/rules/buildings";
import { EVERY_SPOT, indexOf, isOnGrid, type Spot } from "@/lib/ground/rules/grid";
import { type Layout, rectangle, tileAt } from "@/lib/ground/rules/tiles";

export interface PlacedNook extends Spot {
  readonly kind: NookKind;
}

/** Where each would like to be, which is round a new ground's buildings, and what a grand club has there instead. */
const HOMES: readonly (readonly [x: number, y: number, kind: NookKind, grand?: NookKind])[] = [
  [27, 27, "henhouse", "fountain"],
  [15, 26, "tractor", "monument"],
  [23, 26, "oldVan", "iceCream"],
  [12, 17, "paella"],
  [25, 17, "flock"],
  [10, 27, "petanque"],
  [31, 22, "caravan", "playground"],
  [5, 26, "pond"],
  [7, 22, "well"],
  [30, 27, "vineyard"],
  [10, 31, "kickabout"],
  [31, 17, "sunflowers"],
  [5, 17, "hut"],
  [27, 31, "lavender"],
  [14, 35, "sunflowers"],
  [23, 35, "vineyard"],
  [6, 7, "vineyard"],
  [18, 10, "lavender"],
  [28, 5, "pond"],
];

export function spotsOf({ kind, x, y }: PlacedNook, margin = 0): Spot[] {
  const { columns, rows } = NOOKS[kind];
  return rectangle({ x: x - margin, y: y - margin }, { x: x + columns - 1 + margin, y: y + rows - 1 + margin });
}

/** Each takes the spare grass nearest to its home. A lane is left all round it, so that it never shuts anyone in. */
export function placeNooks({ buildings, tiles }: Layout, isGrand: boolean): PlacedNook[] {
  const isFree = EVERY_SPOT.map((spot) => tileAt(tiles, spot) === "grass");
  const take = (spots: readonly Spot[]): void =>
    spots.filter(isOnGrid).forEach((spot) => (isFree[indexOf(spot)] = false));
  for (const { kind, x, y } of buildings)
    take(rectangle({ x: x - 1, y: y - 1 }, { x: x + sizeOf(kind), y: y + sizeOf(kind) }));
  return HOMES.flatMap(([x, y, humble, grand]) => {
    const kind = (isGrand && grand) || humble;
    const distance = (spot: Spot): number => (spot.x - x) ** 2 + (spot.y - y) ** 2;
    const fits = (spot: Spot): boolean =>
      spotsOf({ ...spot, kind }).every((tile) => isFree[indexOf(tile)]) &&
      spotsOf({ ...spot, kind }, 1).every(isOnGrid);
    const spot = EVERY_SPOT.filter((one) => isFree[indexOf(one)])
      .sort((one, other) => distance(one) - distance(other))
      .find(fits);
    if (!spot) return [];
    take(spotsOf({ ...spot, kind }, 1));
    return [{ ...spot, kind }];
  });
}
