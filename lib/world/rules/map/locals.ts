import { stockFrom } from "@/lib/ground/rules/stock";
import { sumBy } from "@/lib/platform/rules/numbers";
import { RESOURCES, type Stock } from "@/lib/platform/rules/resources";
import { troopsFrom, type Troops } from "../supporters/troops";
import { ARENA_GROWTH, ARENA_LOCALS, LANDMARK_BONUS, LANDMARK_LOCALS } from "./balance";
import type { Landmark } from "./landmarks";

const times = (troops: Partial<Troops>, factor: number): Troops => troopsFrom((kind) => (troops[kind] ?? 0) * factor);

export const landmarkLocals = ({ bonus }: Landmark): Troops =>
  times(LANDMARK_LOCALS, sumBy(RESOURCES, (resource) => bonus[resource] ?? 0) / LANDMARK_BONUS);

export const arenaLocals = (people: number): Troops =>
  times(ARENA_LOCALS, Math.min(ARENA_GROWTH.most, 1 + Math.floor(people / ARENA_GROWTH.people)));

/** What some landmarks give together, in percent. */
export function percentsOf(landmarks: readonly Landmark[]): Stock {
  return stockFrom((resource) => sumBy(landmarks, ({ bonus }) => (bonus[resource] ?? 0) * 100));
}
