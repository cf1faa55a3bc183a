import { RESOURCES, type Resource } from "@/lib/platform/rules/resources";
import {
  ARENA_CLEARING,
  LANDMARK_BONUS,
  LANDMARK_REACH,
  LANDMARK_SHARE,
  LANDMARKS_AT,
  RARE_LANDMARKS,
} from "./balance";
import { cellChance, CENTRE, distance, isOnMap, type Cell } from "./cells";

const LANDMARK_OF = { gold: "bar", turkey: "farm", coffee: "roastery", corn: "market" } as const;

export interface Landmark {
  readonly type: (typeof LANDMARK_OF)[Resource];
  /** Shares added to the production of all its holder's grounds: 0.25 is +25%. */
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

export interface LandmarkRoom {
  readonly held: number;
  readonly limit: number;
  /** The Clubhouse level that allows one more than it holds. */
  readonly nextAt: number | null;
}

export function roomAt(clubhouse: number, held: number): LandmarkRoom {
  return { held, limit: LANDMARKS_AT.filter((level) => level <= clubhouse).length, nextAt: LANDMARKS_AT[held] ?? null };
}

interface ClaimProblem {
  readonly code: "outOfReach" | "noRoom" | "mostLandmarks";
  readonly params: { readonly reach: number; readonly held: number; readonly level: number };
}

/** Why supporters from none of these grounds could claim the landmark, were they to win its stands. */
export function claimProblem(
  { held, limit, nextAt }: LandmarkRoom,
  grounds: readonly Cell[],
  cell: Cell,
): ClaimProblem | null {
  const params = { reach: LANDMARK_REACH, held, level: nextAt ?? 0 };
  if (grounds.every((ground) => distance(ground, cell) > LANDMARK_REACH)) return { code: "outOfReach", params };
  return held < limit ? null : { code: nextAt ? "noRoom" : "mostLandmarks", params };
}
