import type { CSSProperties } from "react";
import { ROOM } from "./art/bar";

/** Where things stand in the room, in drawn pixels: the middle of each seat, and the foot of its pile of tokens. */
export const PLACES = {
  near: { x: ROOM.middle, pileY: 110 },
  left: { x: ROOM.middle - 40, pileY: 85 },
  right: { x: ROOM.middle + 40, pileY: 85 },
} as const;
export type Place = keyof typeof PLACES;

export const FAR_PLACES = ["left", "right"] as const;

/** The viewer always sits on the near side. */
export function placeAt(players: readonly { id: string }[], viewerId: string, clubId: string): Place {
  if (clubId === viewerId) return "near";
  return players.find(({ id }) => id !== viewerId)?.id === clubId ? "left" : "right";
}

/** A length in drawn pixels, whatever the room's scale on this screen. */
export const px = (length: number): string => `calc(var(--px) * ${length})`;

export const variables = (values: Record<`--${string}`, string | number>): CSSProperties => values;
