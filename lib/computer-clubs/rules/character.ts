import { seededRandom } from "@/lib/platform/rules/random";
import type { DAYS_A_LEVEL } from "./balance";

export interface Character {
  readonly ambition: keyof typeof DAYS_A_LEVEL;
  /** A quiet club only ever hits back. */
  readonly temper: "quiet" | "even" | "rowdy";
  readonly dugout: "bold" | "wary" | "sly";
}

/** The rival grows in earnest only while it is behind. */
export const RIVAL_CHARACTER = { ambition: "sleepy", temper: "rowdy" } as const satisfies Partial<Character>;

/** A computer club is the same all its life, so people can learn their neighbours. */
export function characterOf(clubId: string): Character {
  const random = seededRandom("character", clubId);
  return {
    ambition: random.pick(["ambitious", "steady", "steady", "sleepy", "sleepy"]),
    temper: random.pick(["quiet", "even", "even", "rowdy"]),
    dugout: random.pick(["bold", "wary", "sly"]),
  };
}
