import { Pixels } from "@/components/art/pixels";
import type { Sprites } from "@/components/art/catalogue";

const MAX_WIDTH = 1024;
const GUTTER = 1;

interface Atlas {
  readonly picture: Pixels;
  readonly places: Record<string, { x: number; y: number; width: number; height: number }>;
}

/** Packs sprites in rows, with a transparent gutter round each. */
export function packAtlas(sprites: Sprites): Atlas {
  let [x, y, right, bottom] = [GUTTER, GUTTER, 0, 0];
  const placed = [...sprites].map(([name, sprite]) => {
    const { width, height } = sprite;
    if (x > GUTTER && x + width + GUTTER > MAX_WIDTH) [x, y] = [GUTTER, bottom];
    const place = { x, y, width, height };
    x += width + GUTTER;
    [right, bottom] = [Math.max(right, x), Math.max(bottom, y + height + GUTTER)];
    return { name, sprite, place };
  });
  const picture = new Pixels(right, bottom);
  for (const { sprite, place } of placed) picture.draw(sprite, place.x, place.y);
  return { picture, places: Object.fromEntries(placed.map(({ name, place }) => [name, place])) };
}
