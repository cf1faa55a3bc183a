import { HALVES } from "./balance";

export const RESPONSES = ["accept", "reject", "snatch"] as const;
export type OfferResponse = (typeof RESPONSES)[number];

export const VERDICTS = ["acquit", "confirm", "suspend"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The rules under which one round is played. */
export interface Institution {
  /** Its key among the messages, which hold its name and its rule in a line. */
  readonly name: "nature" | "forced" | "shame" | "judge";
  /** The answers that an offer may be given. */
  readonly responses: readonly OfferResponse[];
}

const STATE_OF_NATURE: Institution = { name: "nature", responses: RESPONSES };

/** A table plays one round under each of these, in order. */
export const ROUNDS: readonly Institution[] = [
  STATE_OF_NATURE,
  STATE_OF_NATURE,
  { name: "forced", responses: ["accept", "snatch"] },
  { name: "shame", responses: RESPONSES },
  { name: "judge", responses: RESPONSES },
];

export function institutionOf(round: number): Institution {
  const institution = ROUNDS[round - 1];
  if (!institution) throw new RangeError(`A table has no round ${round}`);
  return institution;
}

export const isLastHalf = ({ round, half }: { readonly round: number; readonly half: number }): boolean =>
  round === ROUNDS.length && half === HALVES;
