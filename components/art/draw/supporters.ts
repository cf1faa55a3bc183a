import type { Kit } from "@/lib/clubs/rules/kit";
import type { SupporterKind } from "@/lib/world/rules/supporters/troops";
import {
  BEATERS,
  BERET_AND_CANE,
  BIB_AND_MEGAPHONE,
  DRUM,
  DUST,
  FAN,
  LORRY,
  MINIBUS,
  SCARF_ALOFT,
  SCOOTER,
  SHADES_AND_CASE,
  TUBA_AND_SHAKO,
} from "../maps/supporters";
import { KIT_RAMPS } from "../palette";
import { Pixels, type Legend, type PixelMap } from "../pixels";

type Colours = Pick<Kit, "primary" | "secondary">;

export const SUPPORTER_SIZE = { width: 38, height: 30 } as const;
const { width: WIDTH, height: HEIGHT } = SUPPORTER_SIZE;
export const VILLAGE_COLOURS: Colours = { primary: "red", secondary: "white" };

// prettier-ignore
const FIXED: Legend = {
  k: "ink", d: "slate", m: "mist", n: "linen", c: "cream", w: "wine", r: "red", R: "garnet", v: "navy", z: "haze",
  u: "bark", U: "umber", e: "tan", g: "gold", y: "ochre", o: "orange", O: "terracotta",
};
const [PALE, OLIVE, DARK]: Legend[] = [
  { s: "peach", S: "sand" },
  { s: "sand", S: "tan" },
  { s: "tan", S: "bark" },
];
const JEANS: Legend = { p: "navy", P: "night" };

type Layer = readonly [map: PixelMap, left: number, top: number];
const BODY: Layer = [FAN, 12, 7];

/** A look may dress its top in the club's colours by leaving `t` out. */
const LOOKS: Record<SupporterKind, { readonly dress: Legend; readonly layers: readonly Layer[] }> = {
  regulars: { dress: { ...PALE, ...JEANS, h: "bark" }, layers: [BODY, [SCARF_ALOFT, 7, 4]] },
  drummers: {
    dress: { ...DARK, ...JEANS, h: "ink", t: "slate", T: "ink" },
    layers: [BODY, [BEATERS, 7, 8], [DRUM, 12, 15]],
  },
  stewards: {
    dress: { ...OLIVE, h: "umber", t: "navy", T: "night", p: "slate", P: "ink" },
    layers: [BODY, [BIB_AND_MEGAPHONE, 12, 7]],
  },
  oldGuard: {
    dress: { ...PALE, h: "mist", t: "olive", T: "fern", p: "stone", P: "slate" },
    layers: [BODY, [BERET_AND_CANE, 12, 6]],
  },
  scooterCrew: { dress: { ...OLIVE, ...JEANS, t: "fern", T: "pine" }, layers: [[SCOOTER, 5, 1]] },
  minibusMob: { dress: { ...PALE }, layers: [[MINIBUS, 3, 2]] },
  brassBand: { dress: { ...OLIVE, h: "umber", p: "cream", P: "linen" }, layers: [BODY, [TUBA_AND_SHAKO, 12, 3]] },
  dealmaker: {
    dress: { ...OLIVE, h: "ink", t: "linen", T: "mist", p: "linen", P: "mist" },
    layers: [BODY, [SHADES_AND_CASE, 10, 7]],
  },
};

/** One supporter of a kind, in a club's colours. */
export function drawSupporter(kind: SupporterKind, { primary, secondary }: Colours = VILLAGE_COLOURS): Pixels {
  // A white drum or bus needs the other colour to lead.
  const [first, second] = primary === "white" ? [secondary, primary] : [primary, secondary];
  const [[A, a, l], [B, b]] = [KIT_RAMPS[first], KIT_RAMPS[second]];
  const { dress, layers } = LOOKS[kind];
  const legend = { ...FIXED, a, A, l, b, B, t: a, T: A, ...dress };
  const figure = new Pixels(WIDTH, HEIGHT);
  for (const [map, left, top] of layers) figure.stamp(map, left, top, legend);
  const reach = layers.includes(BODY) ? 9 : 16;
  return new Pixels(WIDTH, HEIGHT)
    .shadow((mask) => mask.ellipse(WIDTH / 2 - 2, HEIGHT - 2.5, reach, 2, "ink"))
    .draw(figure.outlined(), 0, 0);
}

const PLAIN: Legend = {
  ...FIXED,
  a: "red",
  A: "garnet",
  b: "cream",
  s: "peach",
  S: "sand",
  t: "jade",
  T: "pine",
  l: "lime",
};

/** What is on the road when there are no supporters to show: a rival's, who can't be counted, or only goods. */
export function drawTraffic(what: "unseen" | "lorry"): Pixels {
  const map = what === "unseen" ? DUST : LORRY;
  return new Pixels(WIDTH, HEIGHT).stamp(map, 2, HEIGHT - 2 - map.length, PLAIN).outlined();
}
