import type { Random } from "@/lib/platform/rules/random";
import { ATTRIBUTE_GROUPS, type Attribute } from "@/lib/squad/rules/attributes";
import { MAX_BONUS } from "@/lib/squad/rules/balance";
import { aptitude } from "@/lib/squad/rules/consolidation";
import { toHundredths, withLife, type SquadPlayer } from "@/lib/squad/rules/life";
import { outgrownBy } from "@/lib/squad/rules/suitors";
import { weighedBy } from "@/lib/squad/rules/weights";
import { BLOCK_EFFECTS, BONUS, CONSOLIDATION } from "./balance";
import type { Block } from "./plan";

const KEEPING: readonly Attribute[] = ATTRIBUTE_GROUPS.keeping;

function attributesWorked({ position }: SquadPlayer, block: Block): readonly Attribute[] {
  if (block === "complete") {
    return weighedBy(position)
      .slice(0, BONUS.complete.attributes)
      .map(({ attribute }) => attribute);
  }
  const { attributes = [], technical } = BLOCK_EFFECTS[block];
  return position === "GK" && technical ? KEEPING : attributes;
}

/** What a keeper coach of this skill multiplies a keeper's gains by. */
function keeperProgress(skill: number): number {
  return 1 + (BONUS.keeperCoach * skill) / 100;
}

function consolidationRate(player: SquadPlayer, attribute: Attribute): number {
  const { rate, continuity } = CONSOLIDATION;
  const unbroken = Math.min(continuity.max, 1 + continuity.aWeek * player.life.unbrokenWeeks);
  return rate * aptitude(player, attribute) * unbroken;
}

/** One block's work on one attribute. A full bar raises the base, and the bonus gives up what it can of that point. */
export function workOn(player: SquadPlayer, attribute: Attribute, effort: number, stretch = 1): SquadPlayer {
  const { bonus = 0, progress = 0, blocks = 0 } = player.life.work[attribute] ?? {};
  const gain = effort * (BONUS.repeats[Math.min(blocks, BONUS.repeats.length - 1)] ?? 0);
  const reached = progress + gain * stretch * consolidationRate(player, attribute);
  const rise = reached >= 100 ? 1 : 0;
  const work = {
    bonus: toHundredths(Math.max(0, Math.min(MAX_BONUS, bonus + gain) - rise)),
    progress: toHundredths(reached - 100 * rise),
    blocks: blocks + 1,
  };
  const attributes = rise ? { ...player.attributes, [attribute]: player.attributes[attribute] + 1 } : player.attributes;
  return withLife({ ...player, attributes }, { work: { ...player.life.work, [attribute]: work } });
}

/** `pace` is all that multiplies the session's progress. `keeperCoach` is that man's skill, 0 without one. */
export function doBlock(
  player: SquadPlayer,
  block: Block,
  { pace, keeperCoach, random, level }: { pace: number; keeperCoach: number; random: Random; level?: number },
): SquadPlayer {
  const { min, max } = block === "complete" ? BONUS.complete : BONUS.block;
  const stretch = level !== undefined && outgrownBy(player, level) > 0 ? CONSOLIDATION.outgrown : 1;
  return attributesWorked(player, block).reduce((worked, attribute) => {
    const coached = KEEPING.includes(attribute) ? keeperProgress(keeperCoach) : 1;
    return workOn(worked, attribute, (min + (max - min) * random.next()) * pace * coached, stretch);
  }, player);
}
