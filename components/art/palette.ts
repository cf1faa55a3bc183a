import type { KitColour } from "@/lib/clubs/rules/kit";

/** Every opaque pixel in the game is one of these. */
export const PALETTE = {
  ink: 0x2b1d2e,
  slate: 0x473d52,
  stone: 0x7d7482,
  mist: 0xb9b2b4,
  linen: 0xe8dbc0,
  cream: 0xfdf6e3,
  wine: 0x5c1f3a,
  garnet: 0x932442,
  red: 0xd63a3a,
  coral: 0xf2735e,
  rose: 0xf08fb4,
  purple: 0x7d45a8,
  umber: 0x52302a,
  bark: 0x83502f,
  brick: 0x8c3b30,
  terracotta: 0xb95a38,
  clay: 0xd97c4b,
  orange: 0xf08a2c,
  ochre: 0xd39a34,
  gold: 0xf8cd46,
  tan: 0xc68b5c,
  sand: 0xe3b880,
  peach: 0xf9d2ac,
  forest: 0x1f4038,
  pine: 0x2a6b47,
  jade: 0x2f9a5c,
  fern: 0x4d8442,
  grass: 0x66993f,
  meadow: 0x72a546,
  lime: 0xa3c45c,
  olive: 0x9aa257,
  night: 0x20224f,
  navy: 0x2a3f85,
  sea: 0x2f74c8,
  sky: 0x74bde8,
  cyan: 0x4fe3ec,
  haze: 0xc2e6ee,
} as const;
export type Colour = keyof typeof PALETTE;

/** The shades of one material. Shadows lean towards violet and lights towards yellow. */
export type Ramp = readonly [shade: Colour, base: Colour, light: Colour];

export const KIT_RAMPS: Record<KitColour, Ramp> = {
  white: ["linen", "cream", "cream"],
  yellow: ["ochre", "gold", "cream"],
  orange: ["terracotta", "orange", "gold"],
  red: ["garnet", "red", "coral"],
  garnet: ["wine", "garnet", "red"],
  pink: ["coral", "rose", "peach"],
  purple: ["night", "purple", "rose"],
  navy: ["night", "navy", "sea"],
  blue: ["navy", "sea", "sky"],
  sky: ["sea", "sky", "haze"],
  green: ["pine", "jade", "lime"],
  black: ["ink", "slate", "stone"],
};

export function hex(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

export function kitColourHex(colour: KitColour): string {
  return hex(PALETTE[KIT_RAMPS[colour][1]]);
}
