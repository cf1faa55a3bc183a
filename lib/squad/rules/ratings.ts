import { maxBy, mean } from "@/lib/platform/rules/numbers";
import { attributesFrom, clampAttribute, type Attribute, type Attributes } from "./attributes";
import { SLOTS, type Formation } from "./formations";
import { FIT_MODIFIER, POSITIONS, positionFit, type Position, type Positioned } from "./positions";
import { weighedBy, weightsOf } from "./weights";

export interface Rated extends Positioned {
  readonly attributes: Attributes;
}

export const RATING_PER_ATTRIBUTE_POINT = 5;
export const HALF_STAR_STEPS = [58, 63, 67, 71, 75, 79, 83, 87] as const;

/** A keeper has one aerial attribute, wherever he plays. */
function ownValue({ position, attributes }: Rated, name: Attribute): number {
  return name === "aerialReach" && position === "GK" ? attributes.keeperAerial : attributes[name];
}

/** What a player has to play with in a position: his base, moved by how well he knows the job. */
export function effectiveAttributes(player: Rated, position: Position): Attributes {
  const modifier = FIT_MODIFIER[positionFit(player, position)];
  const weights = weightsOf(position);
  return attributesFrom((name) => clampAttribute(ownValue(player, name) + (weights[name] ? modifier : 0)));
}

/** From 5 to 100: five times the weighted mean of the attributes. */
export function weightedRating(valueOf: (attribute: Attribute) => number, position: Position): number {
  let total = 0;
  for (const { attribute, weight } of weighedBy(position)) total += valueOf(attribute) * weight;
  return (RATING_PER_ATTRIBUTE_POINT * total) / 100;
}

export function positionRating(player: Rated, position: Position): number {
  const modifier = FIT_MODIFIER[positionFit(player, position)];
  return weightedRating((name) => clampAttribute(ownValue(player, name) + modifier), position);
}

/** His overall quality is his rating where he is best, whatever slot he fills today. */
export function bestPosition(player: Rated): { position: Position; rating: number } {
  const rated = [player.position, ...POSITIONS].map((position) => ({
    position,
    rating: positionRating(player, position),
  }));
  return maxBy(rated, ({ rating }) => rating);
}

/** From 1 to 5, in halves. */
export function stars(rating: number): number {
  return 1 + HALF_STAR_STEPS.filter((step) => rating >= step).length / 2;
}

export function elevenRating(players: readonly (Rated | undefined)[], formation: Formation): number {
  const ratings = SLOTS[formation].map(({ position }, slot) => {
    const player = players[slot];
    return player ? positionRating(player, position) : 0;
  });
  return mean(ratings);
}
