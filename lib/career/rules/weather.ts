import { seededRandom } from "@/lib/platform/rules/random";
import { RAIN_CHANCE } from "./balance";

/** One sky covers a club's whole league. */
export function isRainingOn(clubId: string, date: string): boolean {
  return seededRandom("rain", clubId, date).chance(RAIN_CHANCE);
}
