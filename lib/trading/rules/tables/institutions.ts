export const RESPONSES = ["accept", "reject", "snatch"] as const;
export type OfferResponse = (typeof RESPONSES)[number];

/** The rules under which one round is played. */
export interface Institution {
  /** Its key among the messages, which hold its name and its rule in a line. */
  readonly name: "nature";
  /** The answers that an offer may be given. */
  readonly responses: readonly OfferResponse[];
}

const STATE_OF_NATURE: Institution = { name: "nature", responses: RESPONSES };

/** A table plays one round under each of these, in order. */
export const ROUNDS: readonly Institution[] = [STATE_OF_NATURE];

export function institutionOf(round: number): Institution {
  const institution = ROUNDS[round - 1];
  if (!institution) throw new RangeError(`A table has no round ${round}`);
  return institution;
}
