import { PROP_LEGEND } from "@/components/art/maps/props";
import { mirrored, pixelMap, Pixels } from "@/components/art/pixels";

export const ICON_FILE = "app/icon.png";

/** A ball on a shield, under the bar's awning. */
const SHIELD = mirrored(
  pixelMap(
    "rrwwrrw rrwwrrw RRllRRl ppppppp gggggwk gggkwww gggwwww ggwwwkk ggkwwkk .gwwwwk .ggwkww ..gggkw ....ggg ......g",
  ),
);

export function drawIcon(): Pixels {
  return new Pixels(66, 66).draw(new Pixels(16, 16).stamp(SHIELD, 1, 1, PROP_LEGEND).outlined().enlarged(4), 1, 1);
}
