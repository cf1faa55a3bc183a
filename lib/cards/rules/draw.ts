import { sumBy } from "@/lib/platform/rules/numbers";
import type { Random } from "@/lib/platform/rules/random";
import type { Player } from "@/lib/squad/rules/player";
import { TIERS, type Tier } from "@/lib/squad/rules/tiers";
import {
  CARDS_A_FUSION,
  CARDS_A_PACK,
  FURTHER_FACE_CHANCE,
  GUARANTEE,
  MOST_FACES,
  TIER_TERMS,
  type PackSource,
} from "./balance";
import { ratingOf } from "./faces";

export interface Draw {
  readonly tier: Tier;
  /** Whom it is a copy of. A new face has nobody. */
  readonly copyOf?: Player;
  /** Promised beforehand, and so not drawn at the printed odds. */
  readonly guaranteed: boolean;
}

interface Opening {
  readonly source: PackSource;
  /** How many packs the club has opened before this one. */
  readonly opened: number;
  readonly squad: readonly Player[];
}

/** At the printed odds, among the tiers from `lowest` up. */
function drawTier(random: Random, lowest: Tier = 1): Tier {
  const tiers = TIERS.filter((tier) => tier >= lowest);
  let ticket = random.int(
    1,
    sumBy(tiers, (tier) => TIER_TERMS[tier].odds),
  );
  return tiers.find((tier) => (ticket -= TIER_TERMS[tier].odds) <= 0) ?? lowest;
}

/** 1 when the next pack opened is the guaranteed one. */
export const packsToGuarantee = (opened: number): number => GUARANTEE.every - (opened % GUARANTEE.every);

/** The two Bronze copies that raise the best registered player, so that a first fusion waits on no luck. */
function welcomeCopies(squad: readonly Player[]): Draw[] {
  const [best] = squad.filter(({ onTrial }) => !onTrial).sort((one, other) => ratingOf(other) - ratingOf(one));
  if (!best) return [];
  return Array.from({ length: CARDS_A_FUSION - 1 }, () => ({ tier: 1, copyOf: best, guaranteed: true }));
}

/** A pack's cards in the order that they come out: rarest last, and a new face after the copies of his tier. */
export function drawPack(random: Random, { source, opened, squad }: Opening): Draw[] {
  const guaranteed = packsToGuarantee(opened) === 1;
  const draws: Draw[] = source === "welcome" ? welcomeCopies(squad) : [];
  draws.push({ tier: drawTier(random, guaranteed ? GUARANTEE.tier : 1), guaranteed });
  while (draws.length < CARDS_A_PACK) {
    const hasRoom = draws.filter(({ copyOf }) => !copyOf).length < MOST_FACES;
    const copyOf = random.chance(FURTHER_FACE_CHANCE) && hasRoom ? undefined : random.pick(squad);
    draws.push({ tier: drawTier(random), copyOf, guaranteed: false });
  }
  return draws.sort((one, other) => one.tier - other.tier || Number(!one.copyOf) - Number(!other.copyOf));
}
