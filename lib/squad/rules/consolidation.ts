import type { Attribute } from "./attributes";
import { APTITUDE, TIER_GAINS } from "./balance";
import { toScale, withLife, type SquadPlayer } from "./life";
import type { Player } from "./player";
import { experienceBar, isFull, type Tier } from "./tiers";
import { weighedBy } from "./weights";

/** How readily he consolidates an attribute: better young, from a low base and in a high tier. None at the top base. */
export function aptitude({ age, attributes, tier }: Player, attribute: Attribute): number {
  const youth = APTITUDE.byAge.find(({ upTo }) => age <= upTo)?.factor ?? 0;
  const ease = APTITUDE.byBase.find(({ upTo }) => attributes[attribute] <= upTo)?.factor ?? 0;
  return youth * ease * (1 + TIER_GAINS.fasterATier * (tier - 1));
}

/**
 * Progress on his position's heaviest attributes. It stops at 100, where his next training turns it into a point of
 * base, and what doesn't fit passes to the next heaviest.
 */
function advance(player: SquadPlayer, points: number): SquadPlayer {
  const work = { ...player.life.work };
  let left = 0;
  for (const [rank, { attribute }] of weighedBy(player.position).entries()) {
    if (rank < TIER_GAINS.attributes) left += points;
    const rate = aptitude(player, attribute);
    if (left <= 0 || rate === 0) continue;
    const before = work[attribute] ?? { bonus: 0, progress: 0, blocks: 0 };
    const used = Math.min(left, (100 - before.progress) / rate);
    work[attribute] = { ...before, progress: toScale(before.progress + used * rate) };
    left -= used;
  }
  return withLife(player, { work });
}

/** The same player, unless going from one total of experience to the other fills his bar. */
export function afterExperience(player: SquadPlayer, before: number, after: number): SquadPlayer {
  const fills = !isFull(experienceBar(player.tier, before)) && isFull(experienceBar(player.tier, after));
  return fills ? advance(player, TIER_GAINS.forAFullBar * player.tier) : player;
}

/** His new bar may be full at once, from experience that the last one had no room for. */
export function inTier(player: SquadPlayer, tier: Tier, experience: number): SquadPlayer {
  return afterExperience(advance({ ...player, tier }, TIER_GAINS.forANewTier), 0, experience);
}
