import { z } from "zod";
import type { Player } from "@/lib/squad/rules/player";
import { POSITIONS } from "@/lib/squad/rules/positions";
import { TIERS } from "@/lib/squad/rules/tiers";
import { ratingOf } from "./faces";

/** All that is printed on a card. */
const stickerSchema = z.object({
  playerId: z.string(),
  tier: z.literal(TIERS),
  firstName: z.string(),
  lastName: z.string(),
  position: z.enum(POSITIONS),
  rating: z.int(),
});
export type Sticker = z.infer<typeof stickerSchema>;

export function stickerOf(player: Player, tier = player.tier): Sticker {
  const { id, firstName, lastName, position } = player;
  return { playerId: id, tier, firstName, lastName, position, rating: ratingOf(player) };
}

export const packedCardSchema = stickerSchema.extend({ id: z.string(), isNew: z.boolean(), guaranteed: z.boolean() });
export type PackedCard = z.infer<typeof packedCardSchema>;

/** A copy of what a pack held, which stays the same whatever becomes of the cards. */
export const contentsSchema = z.object({ version: z.literal(1), cards: z.array(packedCardSchema) });
