import type { Tier } from "@/lib/squad/rules/tiers";
import type { Colour, Ramp } from "../palette";
import { type Legend, type PixelMap, pixelMap, pixelMaps, Pixels } from "../pixels";

// A player keeps what each tier gave him, except that a Legend swaps the headband for the crown.

export const RAINBOW: readonly Colour[] = ["red", "orange", "gold", "jade", "sea", "purple"];
export const rainbowAt = (step: number): Colour => RAINBOW[((Math.floor(step) % 6) + 6) % 6] ?? "red";

/** Further tint masks: n headband, w crown, r jewel. */
export const ACCESSORY_RAMPS: Record<string, Ramp> = {
  n: ["garnet", "red", "coral"],
  w: ["ochre", "gold", "cream"],
  r: ["red", "red", "red"],
};

export const bootsOf = (tier: Tier): Ramp | undefined => (tier >= 3 ? ["orange", "gold", "cream"] : undefined);

/** Front, side and back. */
const HEADBANDS = pixelMaps(`
  .............. .............. ..............
  .............. .............. ..............
  .............. .............. ..............
  ...........n.. ..n........... ..............
  ....nnnnnnn... ...nnnnnnn.... ....nnnnnn....
  ...........n.. .nn........... ......nn......
  .............. .............. .......n......`);

const CROWN = pixelMap(`
  ....w.ww.w....
  ....wwwwww....
  ....wrwwrw....`);

export function headwearOf(tier: Tier, view: number): PixelMap {
  return tier === 5 ? CROWN : tier >= 2 ? (HEADBANDS[view] ?? []) : [];
}

const PORTRAIT_HEADBAND = pixelMap(`
  ..................Nn.
  NnnnnnnnnnnnnnnnnNn..
  NNwwwwwwwwwwwwwwnn...
  .................Nnn.
  ..................Nn.`);

const PORTRAIT_CROWN = pixelMap(`
  c.....cc.....c
  Gg...gggg...gg
  GGg.gggggg.ggg
  GGgggggggggcgg
  GsGgggnnggggsg
  GGGGGGGGGGGGGG`);

const PORTRAIT_LEGEND: Legend = { n: "red", N: "garnet", w: "cream", g: "gold", G: "ochre", c: "cream", s: "sea" };

export function dressPortrait(portrait: Pixels, tier: Tier): Pixels {
  if (tier === 5) return portrait.stamp(PORTRAIT_CROWN, 9, 1, PORTRAIT_LEGEND);
  return tier >= 2 ? portrait.stamp(PORTRAIT_HEADBAND, 8, 6, PORTRAIT_LEGEND) : portrait;
}

/** A ring of light round a figure, with tongues that move from frame to frame: cyan for Diamond, a rainbow for Legend. */
export function withAura(figure: Pixels, tier: Tier, frame = 0): Pixels {
  if (tier < 4) return figure;
  const { width, height } = figure;
  const touches = (x: number, y: number, reach: number): boolean =>
    [figure.alphaAt(x - reach, y), figure.alphaAt(x + reach, y), figure.alphaAt(x, y + reach)].includes(255);
  const aura = new Pixels(width, height).rect(0, 0, width, height, (x, y) => {
    const isInner = touches(x, y, 1);
    if (!isInner && !(touches(x, y, 2) && (x + y + frame) % 3 !== 0)) return undefined;
    // The cool end is at the top, where the warm one would blur the crown.
    if (tier === 5) return rainbowAt(6.5 - (y * 7) / height);
    return isInner ? "cyan" : "haze";
  });
  return aura.draw(figure, 0, 0);
}
