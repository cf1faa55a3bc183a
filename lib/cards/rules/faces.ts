import { z } from "zod";
import type { Random } from "@/lib/platform/rules/random";
import { attributesFrom, clampAttribute } from "@/lib/squad/rules/attributes";
import { SQUAD_PLACES } from "@/lib/squad/rules/balance";
import { draftPlayer } from "@/lib/squad/rules/generate-player";
import type { Player } from "@/lib/squad/rules/player";
import { bestPosition } from "@/lib/squad/rules/ratings";
import { storedPlayerSchema, toStoredPlayer } from "@/lib/squad/rules/stored-player";
import type { Tier } from "@/lib/squad/rules/tiers";
import { FACE_AGES, TIER_TERMS } from "./balance";

/** The figure printed on his card. */
export const ratingOf = (player: Player): number => Math.floor(bestPosition(player).rating);

/** A player from outside the club. Whole attributes can take him out of his tier's range, and then he is drawn again. */
export function inventFace(random: Random, id: string, tier: Tier, teammates: readonly Player[]): Player {
  const { rating: range, asks } = TIER_TERMS[tier];
  const [place, age] = [random.pick(SQUAD_PLACES), random.int(FACE_AGES.min, FACE_AGES.max)];
  for (;;) {
    const draft = draftPlayer(random, { id, place, age, teammates, rating: random.int(range.min, range.max) + 0.5 });
    const attributes = attributesFrom((name) => clampAttribute(Math.round(draft.attributes[name])));
    const face = { ...draft, attributes, tier, asks };
    const rating = ratingOf(face);
    if (rating >= range.min && rating <= range.max) return face;
  }
}

export const storedFaceSchema = storedPlayerSchema.extend({ version: z.literal(1) });

export const toStoredFace = (face: Player): z.input<typeof storedFaceSchema> => ({
  ...toStoredPlayer(face),
  version: 1,
});
