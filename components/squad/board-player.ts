import type { Kit } from "@/lib/clubs/rules/kit";
import { tacticalFamiliarity, tacticalRating, type Familiarity } from "@/lib/squad/rules/familiarity";
import type { Lineup } from "@/lib/squad/rules/lineup";
import type { Selectable } from "@/lib/squad/rules/pick-lineup";
import type { Tier } from "@/lib/squad/rules/tiers";

export interface BoardPlayer extends Selectable {
  readonly name: string;
  readonly number: number;
  readonly tier?: Tier;
}

/** What the pitch and the bench both need to draw a player and let him be picked. */
export interface Board {
  readonly players: readonly BoardPlayer[];
  readonly kit: Kit;
  readonly lineup: Lineup;
  /** With it, ratings are tactical ones and each instruction says how well it is known. */
  readonly familiarity?: Familiarity;
  /** During a match: who can take no further part. */
  readonly out?: { readonly sentOff: readonly string[]; readonly injured: readonly string[] };
  /** During a match: what each player has left, from 0 to 100. */
  readonly legs?: Readonly<Record<string, number>>;
}

export interface Picking {
  readonly pickedId: string | undefined;
  readonly onPick: (playerId: string) => void;
}

export function asPlayed({ familiarity, lineup }: Board, rating: number): number {
  return familiarity ? tacticalRating(rating, tacticalFamiliarity(familiarity, lineup)) : rating;
}

export function whyOut({ out }: Board, playerId: string): "sentOff" | "injured" | undefined {
  if (out?.sentOff.includes(playerId)) return "sentOff";
  return out?.injured.includes(playerId) ? "injured" : undefined;
}

export function playersOf({ players }: Board, ids: readonly string[]): BoardPlayer[] {
  return ids.flatMap((id) => players.find((player) => player.id === id) ?? []);
}
