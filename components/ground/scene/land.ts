import { toCanvas } from "@/components/art/canvas";
import { grain } from "@/components/art/draw/texture";
import { TILE } from "@/components/art/ground/sprite";
import { type Area, drawMud, drawPuddle, drawTerrain } from "@/components/art/ground/terrain";
import type { Pixels } from "@/components/art/pixels";
import { EVERY_SPOT, type Spot } from "@/lib/ground/rules/grid";
import { ALL_GRASS, tileAt, type Tiles } from "@/lib/ground/rules/tiles";
import { bitmapOf, kept } from "./atlas";
import { type Frame, isNear, middleOf } from "./model";

const CHUNK_TILES = 8;
const CHUNK = CHUNK_TILES * TILE;
/** With more tiles changed than this, drawing afresh is quicker than patching. */
const MOST_PATCHES = 60;
const BLOTS = 5;

/** The tiles, drawn in chunks as they come into view and kept. */
export class Land {
  tiles: Tiles = ALL_GRASS;
  private dirt: Spot[] = [];
  private readonly chunks = new Map<string, { column: number; row: number; canvas: HTMLCanvasElement }>();
  private readonly blots = new Map<number, Pixels>();

  setTiles(tiles: Tiles): void {
    const changed = EVERY_SPOT.filter((_, index) => tiles[index] !== this.tiles[index]);
    this.tiles = tiles;
    this.dirt = EVERY_SPOT.filter((spot) => tileAt(tiles, spot) === "dirt");
    if (changed.length > MOST_PATCHES) this.chunks.clear();
    else for (const spot of changed) this.patch(spot);
  }

  paint(context: CanvasRenderingContext2D, frame: Frame, wetness: number): void {
    for (let y = Math.floor(frame.top / CHUNK); y * CHUNK < frame.top + frame.height; y++)
      for (let x = Math.floor(frame.left / CHUNK); x * CHUNK < frame.left + frame.width; x++) {
        const { canvas } = kept(this.chunks, `${x},${y}`, () => {
          const area = { column: x * CHUNK_TILES, row: y * CHUNK_TILES, columns: CHUNK_TILES, rows: CHUNK_TILES };
          return { ...area, canvas: toCanvas(this.draw(area)) };
        });
        context.drawImage(canvas, x * CHUNK, y * CHUNK);
      }
    if (wetness > 0) this.paintWet(context, frame, wetness);
  }

  private paintWet(context: CanvasRenderingContext2D, frame: Frame, wetness: number): void {
    context.fillStyle = `rgb(10 62 66 / ${wetness * 0.18})`;
    context.fillRect(frame.left, frame.top, frame.width, frame.height);
    context.globalAlpha = Math.min(1, wetness * 1.5);
    for (const spot of this.dirt) {
      const roll = Math.floor(grain(spot.x, spot.y) * BLOTS * 4);
      if (roll >= BLOTS * 2 || !isNear(frame, middleOf(spot), TILE)) continue;
      const blot = kept(this.blots, roll, () => (roll < BLOTS ? drawPuddle(roll) : drawMud(roll)));
      context.drawImage(bitmapOf(blot), spot.x * TILE, spot.y * TILE);
    }
    context.globalAlpha = 1;
  }

  private draw(area: Area): Pixels {
    return drawTerrain((x, y) => tileAt(this.tiles, { x, y }), area);
  }

  /** A tile's neighbours fray into it, so they are drawn again too. */
  private patch({ x, y }: Spot): void {
    const { data, width } = this.draw({ column: x - 1, row: y - 1, columns: 3, rows: 3 });
    for (const { column, row, canvas } of this.chunks.values())
      canvas.getContext("2d")?.putImageData(new ImageData(data, width), (x - 1 - column) * TILE, (y - 1 - row) * TILE);
  }
}
