import { grain, patches } from "@/components/art/draw/texture";
import { HOUSE_VARIANTS } from "@/components/art/ground/houses";
import { TILE } from "@/components/art/ground/sprite";
import { ROAD } from "@/components/art/ground/terrain";
import { GATE, GRID_SIZE } from "@/lib/ground/rules/grid";
import { rectangle } from "@/lib/ground/rules/tiles";
import { SIDE } from "./model";
import { oneOf, type Planted } from "./planted";

const COUNTRY = 11;
const ROAD_TILES = ROAD.far / TILE + 1;
/** The columns between which the village lines the road, above the ground and below it. */
const VILLAGE = { from: 7, to: 33 };

/** Pine woods and olive groves beyond the road. */
function country(): Planted[] {
  const spots = rectangle({ x: -COUNTRY, y: -COUNTRY }, { x: GRID_SIZE + COUNTRY, y: GRID_SIZE + COUNTRY });
  return spots.flatMap(({ x, y }) => {
    const out = Math.max(-x, -y, x - GRID_SIZE + 1, y - GRID_SIZE);
    const isVillage = x >= VILLAGE.from - 2 && x <= VILLAGE.to + 1 && out < (y < 0 ? 6 : 9);
    if (out <= ROAD_TILES || isVillage) return [];
    if (patches(x + 40, y + 40, 9) > 0.58) return x % 2 === 0 && y % 2 === 0 ? [oneOf({ x, y }, ["olive"])] : [];
    return grain(x, y) < 0.36 ? [oneOf({ x, y }, ["pine", "pine", "pine", "oak", "cypress", "bush"])] : [];
  });
}

function street(y: number, middle: Planted["what"]): Planted[] {
  const pieces: Planted[] = [{ what: middle, variant: 0, x: SIDE / 2, y }];
  for (let column = VILLAGE.from, count = 0; column <= VILLAGE.to; column += 2, count++) {
    if (Math.abs(column - GRID_SIZE / 2) < 2) continue;
    const isGarden = grain(column, y) < 0.2;
    const [what, variant] = [isGarden ? "orange" : "house", (count * 2 + Math.abs(y)) % HOUSE_VARIANTS] as const;
    pieces.push({ what, variant, x: column * TILE, y: y - (count % 3) * 3 });
  }
  return pieces;
}

function boundary(): Planted[] {
  const pieces: Planted[] = [
    { what: "gate", variant: 0, x: SIDE / 2, y: SIDE + 5 },
    { what: "shelter", variant: 0, x: SIDE / 2 - 5 * TILE, y: SIDE + 20 },
  ];
  for (let tile = 0; tile < GRID_SIZE; tile++) {
    const [along, isGateway] = [tile * TILE, GATE.some(({ x }) => x === tile)];
    for (const y of isGateway ? [0] : [0, SIDE + 4]) pieces.push({ what: "across", variant: 0, x: along, y });
    for (const x of [-2, SIDE + 1]) pieces.push({ what: "down", variant: 0, x, y: along + 4 });
    if (tile % 6 !== 5) continue;
    for (const out of [-22, SIDE + 24])
      pieces.push({ what: "lamp", variant: 0, x: along, y: out }, { what: "lamp", variant: 0, x: out, y: along });
  }
  return pieces;
}

/** Everything from the fence outwards, which is the same at every ground. */
export const SURROUNDINGS: readonly Planted[] = [
  ...country(),
  ...street(-ROAD.far - 14, "church"),
  ...street(SIDE + ROAD.far + 100, "oak"),
  ...boundary(),
];
