import { MARGIN } from "@/components/art/ground/building";
import { everyBuilding } from "@/components/art/ground/catalogue";
import { HEADROOM, type Sprite, TILE } from "@/components/art/ground/sprite";
import { Pixels } from "@/components/art/pixels";
import { sizeOf } from "@/lib/ground/rules/buildings";

/** A look that covers less of its footprint than this would leave people walking round nothing. */
const LEAST_COVER = 0.25;

/**
 * The grey shape that a building of `tiles` × `tiles` must stay within: the footprint in a chequer of tiles,
 * the headroom above it, and the doorway in the darkest grey.
 */
export function drawTemplate(tiles: number): Sprite {
  const [side, top] = [tiles * TILE, MARGIN + HEADROOM];
  const pixels = new Pixels(side + MARGIN * 2, side + top + MARGIN)
    .rect(MARGIN, MARGIN, side, HEADROOM, "linen")
    .rect(MARGIN, top, side, side, (x, y) =>
      (Math.floor((x - MARGIN) / TILE) + Math.floor((y - top) / TILE)) % 2 ? "mist" : "stone",
    )
    .rect(MARGIN + side / 2 - TILE, top + side - TILE / 2, TILE * 2, TILE / 2, "slate");
  return { pixels, anchorX: MARGIN, anchorY: top };
}

/** How a sprite fails to fit its template, with places measured from the footprint's top-left corner. */
export function fitFaults(sprite: Sprite, template: Sprite): string[] {
  const side = template.pixels.width - template.anchorX * 2;
  let stray: string | undefined;
  let [covered, reachesDoorway] = [0, false];
  for (let row = 0; row < sprite.pixels.height; row++)
    for (let column = 0; column < sprite.pixels.width; column++) {
      if (sprite.pixels.alphaAt(column, row) < 255) continue;
      const [x, y] = [column - sprite.anchorX, row - sprite.anchorY];
      if (template.pixels.alphaAt(x + template.anchorX, y + template.anchorY) === 0) stray ??= `${x},${y}`;
      if (y >= 0) covered++;
      if (y >= side - TILE / 2 && Math.abs(x + 0.5 - side / 2) < TILE) reachesDoorway = true;
    }
  return [
    ...(stray ? [`leaves its template at ${stray}`] : []),
    ...(covered < side * side * LEAST_COVER ? ["covers less than a quarter of its footprint"] : []),
    ...(reachesDoorway ? [] : ["does not reach its doorway"]),
  ];
}

export function misfits(): string[] {
  return everyBuilding().flatMap(({ name, kind, scenery }) =>
    fitFaults(scenery, drawTemplate(sizeOf(kind))).map((fault) => `${name} ${fault}`),
  );
}
