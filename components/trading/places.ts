import type { CSSProperties } from "react";
import { ROOM } from "./art/bar";

/** Where things stand in the room, in drawn pixels: the middle of each seat, the foot of its pile, and its face. */
export const PLACES = {
  near: { x: ROOM.middle, pileY: 110, faceY: 96 },
  left: { x: ROOM.middle - 40, pileY: 85, faceY: 46 },
  right: { x: ROOM.middle + 40, pileY: 85, faceY: 46 },
} as const;
export type Place = keyof typeof PLACES;

/** The middle of the spot beside each seat for a gavel, a red card or shame tokens. */
export const INSIGNIA_AT: Record<Place, readonly [x: number, y: number]> = {
  near: [ROOM.middle - 60, 106],
  left: [ROOM.middle - 68, 42],
  right: [ROOM.middle + 68, 42],
};

export const FAR_PLACES = ["left", "right"] as const;

/** The viewer always sits on the near side. */
export function placeAt(players: readonly { id: string }[], viewerId: string, clubId: string): Place {
  if (clubId === viewerId) return "near";
  return players.find(({ id }) => id !== viewerId)?.id === clubId ? "left" : "right";
}

/** A length in drawn pixels, whatever the room's scale on this screen. */
export const px = (length: number): string => `calc(var(--px) * ${length})`;

export const variables = (values: Record<`--${string}`, string | number>): CSSProperties => values;
