import { z } from "zod";
import { ATTRIBUTES, attributesFrom, MAX_ATTRIBUTE, MIN_ATTRIBUTE } from "./attributes";
import { ARCHETYPES, FEET, JOBS, PERSONALITIES, TRAITS } from "./character";
import type { Player } from "./player";
import { POSITIONS } from "./positions";
import { TIERS } from "./tiers";

/** Reads a player as he is stored, with his attributes as a list in the order of `ATTRIBUTES`. */
export const storedPlayerSchema = z.object({
  id: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  nickname: z.string(),
  number: z.int(),
  age: z.int(),
  position: z.enum(POSITIONS),
  secondaryPositions: z.array(z.enum(POSITIONS)),
  foot: z.enum(FEET),
  archetype: z.enum(ARCHETYPES),
  traits: z.array(z.enum(TRAITS)),
  personality: z.enum(PERSONALITIES),
  job: z.enum(JOBS),
  onTrial: z.boolean(),
  tier: z.literal(TIERS).default(1),
  asks: z.int().default(0),
  attributes: z
    .array(z.int().min(MIN_ATTRIBUTE).max(MAX_ATTRIBUTE))
    .length(ATTRIBUTES.length)
    .transform((values) => attributesFrom((_, index) => values[index] ?? MIN_ATTRIBUTE)),
});

export function toStoredPlayer(player: Player): z.input<typeof storedPlayerSchema> {
  return {
    ...player,
    secondaryPositions: [...player.secondaryPositions],
    traits: [...player.traits],
    attributes: ATTRIBUTES.map((name) => player.attributes[name]),
  };
}
