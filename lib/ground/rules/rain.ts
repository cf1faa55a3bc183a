import { clamp } from "@/lib/platform/rules/numbers";
import { seededRandom } from "@/lib/platform/rules/random";
import { MINUTE } from "@/lib/platform/rules/time";

const SPELL = 120 * MINUTE;
const SHOWER_CHANCE = 0.3;
const SHOWER_MINUTES = { min: 20, max: 60 };
const EASING = 3 * MINUTE;
const DRYING = 20 * MINUTE;

export interface Weather {
  /** How hard it rains, from 0 to 1. */
  readonly rain: number;
  /** How wet the ground is, from 0 to 1. Puddles outlast the shower. */
  readonly wetness: number;
}

/** The weather at a real instant, the same on every ground. Each two hours hold at most one shower and its drying. */
export function weatherAt(realTime: number): Weather {
  const spell = Math.floor(realTime / SPELL);
  const random = seededRandom("rain", spell);
  if (!random.chance(SHOWER_CHANCE)) return { rain: 0, wetness: 0 };
  const length = random.int(SHOWER_MINUTES.min, SHOWER_MINUTES.max) * MINUTE;
  const elapsed = realTime - spell * SPELL - random.int(0, SPELL - length - DRYING);
  return {
    rain: clamp(Math.min(elapsed, length - elapsed) / EASING, 0, 1),
    wetness: clamp(Math.min(elapsed / EASING, (length + DRYING - elapsed) / DRYING), 0, 1),
  };
}
