import { GATE, GRID_SIZE } from "@/lib/ground/rules/grid";
import type { TileKind } from "@/lib/ground/rules/tiles";
import { grain, patches } from "../draw/texture";
import { type Colour, PALETTE } from "../palette";
import { Pixels } from "../pixels";
import { DARKER } from "./kit/materials";
import { packed } from "./kit/shadow";
import { wrap } from "./kit/walls";
import { SURFACES, wildGrass } from "./kit/surfaces";
import { TILE } from "./sprite";

/** The ring road, in pixels from the edge of the ground. */
export const ROAD = { near: TILE, middle: TILE * 2, far: TILE * 3 } as const;
const SIDE = GRID_SIZE * TILE;
const WORDS = new Map(Object.entries(PALETTE).map(([colour, rgb]) => [colour, packed(rgb)]));

function outsideAt(x: number, y: number): Colour {
  const [across, down] = [Math.max(0, -x, x - SIDE + 1), Math.max(0, -y, y - SIDE + 1)];
  const out = across && down ? Math.hypot(across, down) : across + down;
  const [along, speck] = [down > across ? x : y, grain(x, y)];
  const isGateway = y >= SIDE && Math.abs(x - SIDE / 2) < TILE;
  if (!isGateway && out < 7 + grain(x >> 1, y >> 1) * 2) return wildGrass(x, y);
  if (out < ROAD.near - 4) return wrap(x, 10) === 0 || wrap(y, 10) === 0 ? "sand" : speck < 0.03 ? "cream" : "linen";
  if (out < ROAD.near) return out >= ROAD.near - 1 || wrap(along, 16) === 0 ? "mist" : "cream";
  if (out < ROAD.near + 2) return "slate";
  if (Math.abs(out - ROAD.middle) < 1.1 && wrap(along, 32) < 16) return speck < 0.1 ? "mist" : "linen";
  if (Math.abs(out - ROAD.far + 5) < 0.6) return "mist";
  if (out < ROAD.far - speck * 2) return speck < 0.012 ? "mist" : speck > 0.975 ? "slate" : "stone";
  if (out < ROAD.far + 3 + patches(x, y, 7) * 8) return SURFACES.dirt(x, y);
  return wildGrass(x, y, 0.16);
}

/** Where two kinds meet, the earlier one frays over the later. */
const LAYERS: readonly TileKind[] = ["grass", "dirt", "proGrass", "cobbles"];
const CORNER = 12;

type KindAt = (column: number, row: number) => TileKind;

function tilePainter(kindAt: KindAt, column: number, row: number): (x: number, y: number) => Colour {
  const kind = kindAt(column, row);
  const surface = SURFACES[kind];
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => kindAt(column + across, row + down)));
  const over = around.map((other) => (LAYERS.indexOf(other) < LAYERS.indexOf(kind) ? other : undefined));
  if (over.every((other) => !other)) return surface;
  return (x, y) => {
    const [inX, inY] = [x - column * TILE, y - row * TILE];
    const [stepX, stepY] = [inX < TILE / 2 ? -1 : 1, inY < TILE / 2 ? -3 : 3];
    const [fromX, fromY] = [Math.min(inX, TILE - 1 - inX), Math.min(inY, TILE - 1 - inY)];
    const [beside, above, corner] = [over[4 + stepX], over[4 + stepY], over[4 + stepX + stepY]];
    const other = (fromX < fromY ? (beside ?? above) : (above ?? beside)) ?? corner;
    if (!other) return surface(x, y);
    let depth = beside ? fromX : above ? fromY : Math.hypot(fromX, fromY);
    if (beside && above)
      depth =
        CORNER -
        Math.hypot(Math.max(0, CORNER - fromX), Math.max(0, CORNER - fromY)) +
        Math.max(0, Math.min(fromX, fromY) - CORNER);
    const wander = kind === "dirt" ? patches(x, y, 19) * 8 + patches(x, y, 4) * 3 - 2 : patches(x, y, 5) * 3 - 0.6;
    const fray = kind === "proGrass" ? 1 : wander + grain(x, y >> 1) * 1.8;
    if (depth < fray) return other === "grass" && depth > fray - 1.6 ? "fern" : SURFACES[other](x, y);
    if (depth >= fray + (stepY < 0 && above ? 2.4 : 1.2)) return surface(x, y);
    return kind === "proGrass" ? "cream" : kind === "dirt" ? "tan" : DARKER[surface(x, y)];
  };
}

export interface Area {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

/** Any block of tiles. Beyond the grid come the pavement, the ring road and dry country. */
export function drawTerrain(tileAt: KindAt, area: Area): Pixels {
  const pixels = new Pixels(area.columns * TILE, area.rows * TILE);
  const words = new Uint32Array(pixels.data.buffer);
  const isInside = (column: number, row: number): boolean =>
    Math.min(column, row) >= 0 && Math.max(column, row) < GRID_SIZE;
  const kindAt: KindAt = (column, row) => {
    if (isInside(column, row)) return tileAt(column, row);
    // Nothing frays over the gateway, since cobbles never do.
    return row === GRID_SIZE && GATE.some(({ x }) => x === column) ? "cobbles" : "grass";
  };
  for (let row = area.row; row < area.row + area.rows; row++)
    for (let column = area.column; column < area.column + area.columns; column++) {
      const paint = isInside(column, row) ? tilePainter(kindAt, column, row) : outsideAt;
      for (let y = row * TILE; y < (row + 1) * TILE; y++) {
        const start = (y - area.row * TILE) * pixels.width - area.column * TILE;
        for (let x = column * TILE; x < (column + 1) * TILE; x++) words[start + x] = WORDS.get(paint(x, y)) ?? 0;
      }
    }
  return pixels;
}

function blot(
  variant: number,
  size: number,
  paint: (depth: number, x: number, y: number) => Colour | undefined,
): Pixels {
  const [middleX, middleY] = [14 + grain(variant, 1) * 4, 11 + grain(variant, 2) * 10];
  return new Pixels(TILE, TILE).rect(1, 1, TILE - 2, TILE - 2, (x, y) => {
    const depth =
      size * (0.6 + patches(x + variant * 40, y * 2, 8) * 0.6) - Math.hypot(x - middleX, (y - middleY) * 1.8);
    return depth < 0 ? undefined : paint(depth, x, y - middleY);
  });
}

/** One tile's worth, to lay over dirt. */
export function drawPuddle(variant: number): Pixels {
  return blot(variant, 12, (depth, x, y) => {
    if (depth < 1.8) return y < 0 ? "bark" : "tan";
    if (depth < 3.8 && y < 0) return "stone";
    const glint = grain(x >> 2, Math.floor(y) + variant);
    return glint < 0.16 ? "haze" : glint < 0.3 ? "mist" : "sky";
  });
}

export function drawMud(variant: number): Pixels {
  return blot(variant + 9, 14, (depth, x, y) => {
    const speck = grain(x >> 1, Math.floor(y) + variant * 7);
    if (depth < 4) return speck < depth / 3 ? "tan" : undefined;
    return speck < 0.1 ? "umber" : speck > 0.8 ? "tan" : "bark";
  });
}
