import { seededRandom } from "@/lib/platform/rules/random";
import type { Ramp } from "../palette";

export const SKINS = {
  fair: ["sand", "peach", "cream"],
  olive: ["tan", "sand", "peach"],
  brown: ["bark", "tan", "sand"],
  dark: ["umber", "bark", "tan"],
} as const satisfies Record<string, Ramp>;

export const HAIRS = {
  black: ["ink", "ink", "slate"],
  dark: ["ink", "umber", "bark"],
  chestnut: ["umber", "bark", "tan"],
  ginger: ["bark", "terracotta", "orange"],
  blond: ["bark", "ochre", "gold"],
  grey: ["slate", "stone", "mist"],
} as const satisfies Record<string, Ramp>;

const HAIR_STYLES = ["crop", "parting", "quiff", "curls", "long", "bun", "fringe", "balding"] as const;
export type HairStyle = (typeof HAIR_STYLES)[number];
export type Beard = "none" | "stubble" | "moustache" | "goatee" | "full";

/** What a footballer's sprite and his portrait have in common. */
export interface Looks {
  readonly skin: Ramp;
  readonly hair: Ramp;
  readonly hairStyle: HairStyle;
  readonly beard: Beard;
  readonly build: "average" | "tall" | "stocky";
}

export function looksOf(playerId: string): Looks {
  const random = seededRandom("looks", playerId);
  const skin = random.pick(["fair", "fair", "fair", "olive", "olive", "olive", "brown", "dark"] as const);
  const hair =
    skin === "brown" || skin === "dark"
      ? "black"
      : random.pick(["black", "dark", "dark", "dark", "chestnut", "chestnut", "ginger", "blond", "grey"] as const);
  return {
    skin: SKINS[skin],
    hair: HAIRS[hair],
    hairStyle: random.pick(HAIR_STYLES),
    beard: random.pick(["none", "none", "none", "none", "stubble", "stubble", "moustache", "goatee", "full"]),
    build: random.pick(["average", "average", "tall", "stocky"]),
  };
}
