import { seededRandom } from "@/lib/platform/rules/random";

export const TEMPERAMENTS = ["fair", "titForTat", "opportunist"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/** A computer club trades the same way at every table, so people can learn who to trust. */
export function temperamentOf(clubId: string): Temperament {
  return seededRandom("temperament", clubId).pick(TEMPERAMENTS);
}

/** A stand-in plays fair, since its person has to live with the name it earns. */
export const temperamentAt = (seat: { readonly id: string; readonly isComputer: boolean }): Temperament =>
  seat.isComputer ? temperamentOf(seat.id) : "fair";
