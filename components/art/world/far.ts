import { REGION_SIDE } from "@/lib/world/rules/map/balance";
import { isOnMap } from "@/lib/world/rules/map/cells";
import { pixelMaps, Pixels } from "../pixels";
import type { Colour } from "../palette";
import { type Land, landAt, WAYS, waysAt } from "./country";

/** A cell's side from afar, in art pixels. */
export const FAR_CELL = 6;

const [OPEN = [], ROWS = [], TREES = [], ROOF = [], SPOT = []] = pixelMaps(`
  aaaaaa aaaaaa aabbaa aaaaaa aaaaaa
  aaaaaa bbbbbb abbbca abbbba aabbaa
  aaaaba aaaaaa accbba abbbba abbbba
  aaaaaa aaaaaa aaccaa acccca aacbaa
  aaaaaa bbbbbb baaaab aaaaaa aaaaaa
  aaaaaa aaaaaa caaaac aaaaaa aaaaaa
`);

const LOOKS: Readonly<Record<Land, readonly [map: readonly string[], a: Colour, b: Colour, c?: Colour]>> = {
  meadow: [OPEN, "meadow", "grass"],
  pasture: [OPEN, "meadow", "lime"],
  pond: [SPOT, "meadow", "sea", "sky"],
  copse: [SPOT, "grass", "fern", "pine"],
  pines: [TREES, "fern", "pine", "pine"],
  crags: [SPOT, "fern", "mist", "stone"],
  wheat: [ROWS, "sand", "gold"],
  stubble: [OPEN, "sand", "ochre"],
  ploughed: [ROWS, "tan", "sand"],
  sunflowers: [ROWS, "lime", "gold"],
  lavender: [ROWS, "olive", "stone"],
  vineyard: [ROWS, "olive", "grass"],
  olives: [OPEN, "olive", "fern"],
  almonds: [OPEN, "lime", "peach"],
  farmhouse: [OPEN, "meadow", "clay"],
  village: [ROOF, "meadow", "clay", "linen"],
  church: [ROOF, "meadow", "terracotta", "linen"],
};

/** A square of the countryside as on a walker's map, from its north-west cell. */
export function drawFarCountry(left: number, top: number): Pixels {
  const picture = new Pixels(REGION_SIDE * FAR_CELL, REGION_SIDE * FAR_CELL);
  for (let down = 0; down < REGION_SIDE; down++)
    for (let across = 0; across < REGION_SIDE; across++) {
      const [column, row, x, y] = [left + across, top + down, across * FAR_CELL, down * FAR_CELL];
      if (!isOnMap({ x: column, y: row })) {
        picture.rect(x, y, FAR_CELL, FAR_CELL, "sea");
        continue;
      }
      const [map, a, b, c] = LOOKS[landAt(column, row)];
      const legend: Record<string, Colour | undefined> = { a, b, c };
      picture.rect(x, y, FAR_CELL, FAR_CELL, (i, j) => legend[map[j - y]?.[i - x] ?? "a"]);
      const { road, river } = waysAt(column, row);
      for (const [ways, colour, width] of [[river, "sea", 2] as const, [road, "peach", 1] as const]) {
        if (ways) picture.rect(x, y, ways & WAYS.east ? FAR_CELL : width, width, colour);
        if (ways & WAYS.south) picture.rect(x, y, width, FAR_CELL, colour);
      }
    }
  return picture;
}
