import { type PixelMap, pixelMaps, Pixels } from "../pixels";
import { LEGEND } from "./maps/props";
import type { Sprite } from "./sprite";

const TAIL = 4;

/** An empty speech bubble, `width` by `height` inside its outline. The anchor is the tip of its tail. */
export function drawBubble(width: number, height: number): Sprite {
  const middle = (width >> 1) + 1;
  const bubble = new Pixels(width + 2, height + TAIL + 2).rect(1, 1, width, height, (x, y) => {
    if (Math.min(x - 1, width - x) + Math.min(y - 1, height - y) < 2) return undefined;
    return y === height || x === 1 ? "linen" : "cream";
  });
  for (let row = 0; row <= TAIL; row++) bubble.rect(middle, height + row, TAIL + 1 - row, 1, "cream");
  return { pixels: bubble.outlined(), anchorX: middle, anchorY: height + TAIL + 1 };
}

const COIN = pixelMaps(`
  ..yyyyy.. ...yyy... ....y.... ...yyy...
  .yywwwwy. ..ywwwy.. ...oyw... ..oyyyy..
  oyyoooywy ..yooyw.. ...oyw... ..oyooy..
  oyoyyywyy ..oywyw.. ...oyw... ..oyyoy..
  oyoyyywyy ..oywyy.. ...oyy... ..oyyoy..
  oyoyyywyy ..oywyy.. ...oyy... ..oyyoy..
  oyywwwyyy ..oywyy.. ...oyy... ..oywwy..
  .ooyyyyo. ..ooyyo.. ...ooy... ..ooyyo..
  ..ooooo.. ...ooo... ....o.... ...ooo...
`);
const GLINT = pixelMaps(`
  ......... ......... ....y.... .........
  ......... ....y.... ....w.... .y.....y.
  ......... ....w.... ...yww... ....y....
  ....y.... ...ywy... ..ywwwy.. .........
  ...ywy... .ywwwwwy. ywwwwwwwy ..y.w.y..
  ....y.... ...ywy... ..ywwwy.. .........
  ......... ....w.... ...ywy... ....y....
  ......... ....y.... ....w.... .y.....y.
  ......... ......... ....y.... .........
`);

const frameOf = (map: PixelMap): Pixels => new Pixels(11, 11).stamp(map, 1, 1, LEGEND);
const centred = (pixels: Pixels): Sprite => ({ pixels, anchorX: 5, anchorY: 5 });

/** The frames of a spin. */
export function drawCoin(): Sprite[] {
  return COIN.map((map) => centred(frameOf(map).outlined()));
}

/** The frames of a sparkle. */
export function drawGlint(): Sprite[] {
  return GLINT.map((map) => centred(frameOf(map)));
}
