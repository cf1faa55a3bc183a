import { mean } from "@/lib/platform/rules/numbers";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import { modifier, sensitivity } from "@/lib/squad/rules/personalities";
import { BLOCK_EFFECTS, INTENSITY_EFFECTS, REACTION } from "./balance";
import type { SessionPlan } from "./plan";

export function isOverworked({ life }: SquadPlayer, { intensity, blocks }: SessionPlan): boolean {
  const isWork = intensity !== "low" && !blocks.includes("rest") && !blocks.includes("fun");
  return isWork && life.fatigue >= REACTION.overworked.fromFatigue;
}

/** What the plan itself does to his training happiness, by what he likes. A night off has no intensity. */
export function likingFor(player: SquadPlayer, { intensity, blocks }: SessionPlan): number {
  const { demand, enjoyment } = blocks.includes("rest") ? { demand: 0, enjoyment: 0 } : INTENSITY_EFFECTS[intensity];
  const appeals = blocks.map((block) => BLOCK_EFFECTS[block].appeal);
  const forBlocks = mean(appeals.map((appeal) => (appeal ? modifier(player, appeal) : 0)));
  return enjoyment + (demand * modifier(player, "intensity") + forBlocks) * REACTION.aStepOfLiking;
}

export function reactionTo(player: SquadPlayer, plan: SessionPlan, quality: number): number {
  const forQuality = (quality - REACTION.ordinaryQuality) * REACTION.aPointOfQuality * sensitivity(player, "quality");
  const forBlocks = mean(plan.blocks.map((block) => BLOCK_EFFECTS[block].adds?.training ?? 0));
  return likingFor(player, plan) + forQuality + forBlocks;
}
