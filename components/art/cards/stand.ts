import { seededRandom } from "@/lib/platform/rules/random";
import type { Colour } from "../palette";
import { Pixels } from "../pixels";

const STAND = { width: 480, height: 100, rows: 5, rowHeight: 6 } as const;
const FLOODLIGHTS = [24, 108, 191, 289, 372, 456];
const SCARVES: readonly Colour[] = ["wine", "navy", "slate", "forest", "navy", "umber"];

function drawFloodlight(picture: Pixels, x: number, top: number): void {
  picture.rect(x - 1, top, 3, STAND.height, (across, y) => (across !== x || y % 3 === 0 ? "slate" : undefined));
  picture.rect(x - 6, top - 7, 13, 8, "slate");
  for (let lamp = 0; lamp < 8; lamp++) picture.rect(x - 5 + (lamp % 4) * 3, top - 6 + (lamp >> 2) * 3, 2, 2, "cream");
}

/** A full stand at night, kept dark so that whatever is held up in front of it shines. */
export function drawNightStand(): Pixels {
  const { width, height, rows, rowHeight } = STAND;
  const [picture, random] = [new Pixels(width, height), seededRandom("night stand")];
  const top = height - rows * rowHeight - 6;
  for (let star = 0; star < 40; star++)
    picture.dot(random.int(0, width), random.int(0, top - 20), star % 4 ? "navy" : "stone");
  for (const x of FLOODLIGHTS) drawFloodlight(picture, x, top - 26);
  picture.rect(0, top + 2, width, height, "night");
  for (let row = 0; row < rows; row++)
    for (let x = row % 2 ? 0 : -2; x < width; x += 5) {
      const y = top + row * rowHeight + random.int(0, 1);
      picture.rect(x + 1, y, 2, 2, "slate").rect(x, y + 2, 4, 4, random.pick(SCARVES));
      if (random.chance(0.04)) picture.dot(x + 3, y - 1, "haze");
    }
  return picture.rect(0, height - 6, width, 6, (x, y) => (y === height - 6 ? "stone" : x % 24 === 0 ? "ink" : "navy"));
}
