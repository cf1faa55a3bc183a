import type { Random } from "@/lib/platform/rules/random";
import { ATTRIBUTE_GROUPS, attributesFrom, clampAttribute, type Attribute } from "./attributes";
import { BODY, INJURIES, PHYSICAL_PENALTIES } from "./balance";
import { toScale, withLife, type InjuryKind, type Life, type SquadPlayer } from "./life";

const PHYSICAL: readonly Attribute[] = ATTRIBUTE_GROUPS.physical;
const KINDS_BY_WEIGHT = (Object.keys(INJURIES) as InjuryKind[]).flatMap((kind) =>
  Array<InjuryKind>(INJURIES[kind].weight).fill(kind),
);

/** The points that poor condition and fatigue each take off every physical attribute. */
export function physicalPenalties({ condition, fatigue }: Life): { condition: number; fatigue: number } {
  return {
    condition: PHYSICAL_PENALTIES.find(({ conditionBelow }) => condition < conditionBelow)?.points ?? 0,
    fatigue: PHYSICAL_PENALTIES.find(({ fatigueFrom }) => fatigue >= fatigueFrom)?.points ?? 0,
  };
}

/** What they take off one attribute, together. */
export function penaltyOn(attribute: Attribute, { condition, fatigue }: ReturnType<typeof physicalPenalties>): number {
  return PHYSICAL.includes(attribute) ? condition + fatigue : 0;
}

/** The player with his bonuses and penalties counted in. Ratings then add what the position gives or takes. */
export function asHeIsToday<P extends SquadPlayer>(player: P): P {
  const penalties = physicalPenalties(player.life);
  const attributes = attributesFrom((name) =>
    clampAttribute(player.attributes[name] + (player.life.work[name]?.bonus ?? 0) - penaltyOn(name, penalties)),
  );
  return { ...player, attributes };
}

/** Stamina spares a player some of the fatigue of work, though it doesn't speed his rest. */
export function exert(player: SquadPlayer, work: { fatigue: number; condition: number }): SquadPlayer {
  const { fatigue, condition } = player.life;
  const spared = (player.attributes.stamina - BODY.stamina.ordinary) * BODY.stamina.spares;
  return withLife(player, {
    fatigue: toScale(fatigue + work.fatigue * (work.fatigue > 0 ? 1 - spared : 1)),
    condition: toScale(condition + work.condition),
  });
}

export function rest(player: SquadPlayer, freeDays: number): SquadPlayer {
  let { fatigue } = player.life;
  for (let day = 0; day < freeDays; day++) fatigue = fatigue * BODY.freeDay.keeps - BODY.freeDay.less;
  return withLife(player, { fatigue: toScale(fatigue) });
}

/** What his build and his tiredness multiply the risk of injury by. */
export function injuryProneness(player: SquadPlayer): number {
  return (player.traits.includes("fragile") ? BODY.fragileRisk : 1) * (1 + player.life.fatigue / 100);
}

/** What a physio of this skill multiplies the length of an injury by. */
export function physioLength(skill: number): number {
  return 1 - (BODY.bestPhysioSaves * skill) / 100;
}

/** `length` is what the physio and the Clinic multiply it by. A part of a week is rounded up or down by chance. */
export function drawInjury(random: Random, length: number): NonNullable<Life["injury"]> {
  const kind = random.pick(KINDS_BY_WEIGHT);
  const weeks = random.int(INJURIES[kind].min, INJURIES[kind].max) * length;
  return { kind, weeks: Math.max(1, Math.floor(weeks + random.next())), treated: false };
}

/** A spell on the Clinic's bed takes a week off an injury, once. */
export function treat(player: SquadPlayer): SquadPlayer {
  const { injury } = player.life;
  if (!injury || injury.treated) return player;
  return withLife(player, { injury: injury.weeks > 1 ? { ...injury, weeks: injury.weeks - 1, treated: true } : null });
}
