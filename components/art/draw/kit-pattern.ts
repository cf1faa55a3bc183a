import type { Kit } from "@/lib/clubs/rules/kit";
import { KIT_RAMPS, type Ramp } from "../palette";

interface Place {
  /** Columns from the shirt's middle; negative on the left. */
  readonly x: number;
  /** Rows from the collar. */
  readonly y: number;
  readonly isSleeve: boolean;
  /** How many pixels wide a stripe is on this drawing. */
  readonly band: number;
}

function isSecondary({ pattern }: Kit, { x, y, isSleeve, band }: Place): boolean {
  switch (pattern) {
    case "plain":
      return false;
    case "stripes":
      return !isSleeve && Math.floor(x / band + (band > 1 ? 0.5 : 0)) % 2 !== 0;
    case "hoops":
      return Math.floor(y / Math.ceil(band / 2)) % 2 === 1;
    case "halves":
      return x >= 0;
    case "sash":
      return !isSleeve && Math.abs(x + y - band - 0.5) <= band;
    case "sleeves":
      return isSleeve;
  }
}

/** The cloth at one place on a shirt. */
export function clothAt(kit: Kit, place: Place): Ramp {
  return KIT_RAMPS[isSecondary(kit, place) ? kit.secondary : kit.primary];
}
