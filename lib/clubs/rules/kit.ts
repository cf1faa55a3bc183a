import type { Random } from "@/lib/platform/rules/random";

/** Stored by name, so that the palette can be retouched without touching anyone's club. */
export const KIT_COLOURS = [
  "white",
  "yellow",
  "orange",
  "red",
  "garnet",
  "pink",
  "purple",
  "navy",
  "blue",
  "sky",
  "green",
  "black",
] as const;
export type KitColour = (typeof KIT_COLOURS)[number];

export const KIT_PATTERNS = ["plain", "stripes", "hoops", "halves", "sash", "sleeves"] as const;
export type KitPattern = (typeof KIT_PATTERNS)[number];

export interface Kit {
  readonly pattern: KitPattern;
  readonly primary: KitColour;
  readonly secondary: KitColour;
  readonly shorts: KitColour;
}

const LIGHT_COLOURS: readonly KitColour[] = ["white", "yellow", "sky"];
const DARK_COLOURS: readonly KitColour[] = ["red", "garnet", "purple", "navy", "blue", "green", "black"];

/** A light and a dark colour, so that the pattern shows on a small sprite. */
export function randomKit(random: Random): Kit {
  const [light, dark] = [random.pick(LIGHT_COLOURS), random.pick(DARK_COLOURS)];
  const [primary, secondary] = random.chance(0.65) ? [dark, light] : [light, dark];
  return { pattern: random.pick(KIT_PATTERNS), primary, secondary, shorts: random.pick([dark, "white", "black"]) };
}
