import { type Attribute, type Attributes } from "@/lib/squad/rules/attributes";
import { ABILITY_WEIGHTS, BODY, ORDINARY_ATTRIBUTE } from "./balance";
import { clamp } from "./geometry";

/** What a player brings to each kind of contest, in attribute points above or below an ordinary player. */
export type Abilities = Record<keyof typeof ABILITY_WEIGHTS, number>;

/** `heart` is what the crowd and the captain add to his own mentality and intensity. */
export function abilitiesOf(attributes: Attributes, heart: number): Abilities {
  const points = (name: Attribute): number =>
    attributes[name] - ORDINARY_ATTRIBUTE + (name === "mentality" || name === "intensity" ? heart : 0);
  const blend = (weights: Partial<Attributes>): number => {
    let sum = 0;
    for (const [name, weight] of Object.entries(weights)) sum += (points(name as Attribute) * weight) / 100;
    return sum;
  };
  // Written out so that every player's abilities share one shape, which keeps reading them fast.
  return {
    pace: blend(ABILITY_WEIGHTS.pace),
    agility: blend(ABILITY_WEIGHTS.agility),
    stamina: blend(ABILITY_WEIGHTS.stamina),
    effort: blend(ABILITY_WEIGHTS.effort),
    composure: blend(ABILITY_WEIGHTS.composure),
    positioning: blend(ABILITY_WEIGHTS.positioning),
    dribbling: blend(ABILITY_WEIGHTS.dribbling),
    tackling: blend(ABILITY_WEIGHTS.tackling),
    strength: blend(ABILITY_WEIGHTS.strength),
    aerial: blend(ABILITY_WEIGHTS.aerial),
    touch: blend(ABILITY_WEIGHTS.touch),
    passing: blend(ABILITY_WEIGHTS.passing),
    finishing: blend(ABILITY_WEIGHTS.finishing),
    setPieces: blend(ABILITY_WEIGHTS.setPieces),
    saves: blend(ABILITY_WEIGHTS.saves),
    claiming: blend(ABILITY_WEIGHTS.claiming),
    footwork: blend(ABILITY_WEIGHTS.footwork),
  };
}

/** Scales an error: 1 for an ordinary player, and `perPoint` less for each point of ability. */
export function clumsiness(ability: number, perPoint: number): number {
  return Math.max(BODY.leastError, 1 - ability * perPoint);
}

/** The chance of winning a contest by someone `edge` points better at it. Nobody is ever sure to. */
export function odds(even: number, edge: number, perPoint: number): number {
  return clamp(even + edge * perPoint, 0.05, 0.95);
}
