import { RESOURCES, type Resource } from "@/lib/platform/rules/resources";
import { ARENA_CLEARING, LANDMARK_BONUS, LANDMARK_SHARE, RARE_LANDMARKS } from "./balance";
import { cellChance, CENTRE, distance, isOnMap, type Cell } from "./cells";

const LANDMARK_OF = { gold: "bar", turkey: "farm", coffee: "roastery", corn: "market" } as const;

export interface Landmark {
  readonly type: (typeof LANDMARK_OF)[Resource];
  /** Shares added to the holding ground's production: 0.25 is +25%. */
  readonly bonus: Readonly<Partial<Record<Resource, number>>>;
}

export const landmarkId = ({ x, y }: Cell): string => `landmark_${x}_${y}`;

export function landmarkAt(cell: Cell): Landmark | null {
  const chance = (salt: number): number => cellChance(cell.x, cell.y, salt);
  if (chance(0) >= LANDMARK_SHARE || !isOnMap(cell) || distance(cell, CENTRE) < ARENA_CLEARING / 2) return null;
  const pick = (among: readonly Resource[], salt: number): Resource =>
    among[Math.floor(chance(salt) * among.length)] ?? "gold";
  const first = pick(RESOURCES, 1);
  const rarity = chance(2);
  const bonus = { [first]: rarity < RARE_LANDMARKS.grand ? 2 * LANDMARK_BONUS : LANDMARK_BONUS };
  if (rarity >= 1 - RARE_LANDMARKS.twin) {
    const others = RESOURCES.filter((resource) => resource !== first);
    bonus[pick(others, 3)] = LANDMARK_BONUS;
  }
  return { type: LANDMARK_OF[first], bonus };
}
