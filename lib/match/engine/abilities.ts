import { type Attribute, type Attributes } from "@/lib/squad/rules/attributes";
import { ABILITY_WEIGHTS, BODY, ORDINARY_ATTRIBUTE } from "./balance";
import { clamp } from "./geometry";

/** What a player brings to each kind of contest, in attribute points above or below an ordinary player. */
export type Abilities = Record<keyof typeof ABILITY_WEIGHTS, number>;

const INGREDIENTS = new Map(Object.entries(ABILITY_WEIGHTS).map(([name, weights]) => [name, Object.entries(weights)]));

/** `heart` is what the crowd and the captain add to his own mentality and intensity. */
export function abilitiesOf(attributes: Attributes, heart: number): Abilities {
  const points = (name: Attribute): number =>
    attributes[name] - ORDINARY_ATTRIBUTE + (name === "mentality" || name === "intensity" ? heart : 0);
  const blend = (ability: keyof Abilities): number => {
    let sum = 0;
    for (const [name, weight] of INGREDIENTS.get(ability) ?? []) sum += (points(name as Attribute) * weight) / 100;
    return sum;
  };
  // Written out so that every player's abilities share one shape, which keeps reading them fast.
  return {
    pace: blend("pace"),
    agility: blend("agility"),
    stamina: blend("stamina"),
    effort: blend("effort"),
    composure: blend("composure"),
    positioning: blend("positioning"),
    dribbling: blend("dribbling"),
    tackling: blend("tackling"),
    strength: blend("strength"),
    aerial: blend("aerial"),
    touch: blend("touch"),
    passing: blend("passing"),
    finishing: blend("finishing"),
    setPieces: blend("setPieces"),
    saves: blend("saves"),
    claiming: blend("claiming"),
    footwork: blend("footwork"),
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
