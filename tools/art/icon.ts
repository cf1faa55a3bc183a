import { PROP_LEGEND } from "@/components/art/maps/props";
import { mirrored, pixelMap, Pixels } from "@/components/art/pixels";

/** The favicon, and the icons of the installed app, with their sizes. */
export const ICON_FILES = { "app/icon.png": 66, "public/icon-192.png": 192, "public/icon-512.png": 512 };

/** A ball on a shield, under the bar's awning. */
const SHIELD = mirrored(
  pixelMap(
    "rrwwrrw rrwwrrw RRllRRl ppppppp gggggwk gggkwww gggwwww ggwwwkk ggkwwkk .gwwwwk .ggwkww ..gggkw ....ggg ......g",
  ),
);

export function drawIcon(size: number): Pixels {
  const shield = new Pixels(16, 16).stamp(SHIELD, 1, 1, PROP_LEGEND).outlined();
  const scale = Math.floor((size - 2) / shield.width);
  const margin = (size - shield.width * scale) / 2;
  return new Pixels(size, size).draw(shield.enlarged(scale), margin, margin);
}
