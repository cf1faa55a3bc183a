import { grain, patches } from "@/components/art/draw/texture";
import { TILE } from "@/components/art/ground/sprite";
import { covers, EVERY_SPOT, GRID_SIZE, indexOf, isOnGrid, type Spot } from "@/lib/ground/rules/grid";
import { type Layout, rectangle, tileAt, type TileKind } from "@/lib/ground/rules/tiles";
import { middleOf } from "./model";
import { type PlacedNook, spotsOf } from "./nooks";
import { oneOf, type Planted } from "./planted";

const LAMP_GAP = 3.6 * TILE;
const TREES = ["pine", "pine", "oak", "oak", "olive", "almond", "cypress", "orange", "palm"] as const;
const SIDES = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
] as const;

/** What lines a path, on a tile that has it `down` below. Walls and hedges come in runs. */
function verge(spot: Spot, down: number, isPaved: boolean): Planted[] {
  const [{ x, y }, luck] = [middleOf(spot), grain(spot.x, spot.y + 99)];
  if (down === 0) return [oneOf(spot, ["bush", "flowers", "flowers", "weeds"])];
  const piece = { x, y: y + down * 8 + 3, variant: Math.floor(luck * 30) % 3 };
  if (down > 0)
    return [
      luck < 0.4
        ? { ...piece, what: "bench" }
        : isPaved
          ? { ...piece, what: "flowerbed" }
          : oneOf(spot, ["bush", "flowers"]),
    ];
  if (spot.x % 5 === 3) return [];
  const [rough, neat] =
    Math.floor((spot.x + 1) / 5 + spot.y) % 2
      ? (["stoneWall", "hedge"] as const)
      : (["railFence", "flowerbed"] as const);
  return [{ ...piece, what: isPaved ? neat : rough }];
}

/** Lamps and benches by the paths, and trees on the grass that nobody is using. All make way for what is built or laid. */
export function plant({ buildings, tiles }: Layout, nooks: readonly PlacedNook[]): Planted[] {
  const inNooks = new Set(nooks.flatMap((nook) => spotsOf(nook)).map(indexOf));
  const open = EVERY_SPOT.map((spot, index) =>
    inNooks.has(index) || buildings.some((building) => covers(building, spot)) ? undefined : tileAt(tiles, spot),
  );
  const openAt = (x: number, y: number): TileKind | undefined =>
    isOnGrid({ x, y }) ? open[indexOf({ x, y })] : "grass";
  const isPath = (x: number, y: number): boolean => openAt(x, y) === "cobbles" || openAt(x, y) === "dirt";
  const isLawn = ({ x, y }: Spot): boolean => openAt(x, y) === "grass";
  const lamps: Planted[] = [];
  const rest: Planted[] = [];
  const isDark = ({ x, y }: Planted): boolean => lamps.every((lamp) => Math.hypot(lamp.x - x, lamp.y - y) >= LAMP_GAP);
  const lawn = EVERY_SPOT.filter(isLawn);

  for (const { x, y } of lawn) {
    const spans = isPath(x + 1, y) && isPath(x + 2, y) && isLawn({ x: x + 3, y }) && y % 4 === 0;
    const variant = Number(openAt(x + 1, y) === "cobbles");
    if (spans) lamps.push({ what: "bunting", variant, x: (x + 2) * TILE, y: y * TILE + 4 });
  }
  for (const spot of lawn) {
    const { x, y } = spot;
    const beside = SIDES.find(([across, down]) => isPath(x + across, y + down));
    if (beside) {
      const [[across, down], middle] = [beside, middleOf(spot)];
      const isPaved = openAt(x + across, y + down) === "cobbles";
      const what = isPaved ? "lamp" : "lantern";
      const lamp = { what, variant: 0, x: middle.x + across * 11, y: middle.y + (down < 0 ? -8 : 12) } as const;
      if (isDark(lamp) && y < GRID_SIZE - 2) lamps.push(lamp);
      else rest.push(...verge(spot, down, isPaved));
      continue;
    }
    const fromFence = Math.min(x, y, GRID_SIZE - 1 - x, GRID_SIZE - 1 - y);
    const density = (fromFence < 3 ? 0.24 : 0.14) + Math.max(0, patches(x, y, 4) - 0.5) * 1.3;
    const hasRoom = (): boolean => rectangle({ x: x - 1, y: y - 2 }, { x: x + 1, y }).every(isLawn);
    if (grain(x, y) < density && hasRoom()) rest.push(oneOf(spot, TREES));
    else if (grain(y, x + 7) < 0.2 + Math.max(0, patches(x + 70, y, 3) - 0.5))
      rest.push(oneOf(spot, ["flowers", "flowers", "weeds", "weeds", "weeds", "bush", "stones"]));
  }
  return [...lamps, ...rest];
}
