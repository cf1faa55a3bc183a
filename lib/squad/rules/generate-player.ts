import { sumBy } from "@/lib/platform/rules/numbers";
import type { Random } from "@/lib/platform/rules/random";
import { ATTRIBUTE_GROUPS, attributesFrom, type Attribute, type Attributes } from "./attributes";
import { GENERATION, type SquadPlace } from "./balance";
import {
  ARCHETYPE_SHAPES,
  ARCHETYPES_OF,
  JOBS,
  OPPOSITE_TRAITS,
  PERSONALITIES,
  TRAIT_SHAPES,
  TRAITS,
} from "./character";
import type { Shape, Trait } from "./character";
import { inventName } from "./names";
import type { Player } from "./player";
import { FIT_MODIFIER, neighbours, ROLE_OF, type Position } from "./positions";
import { RATING_PER_ATTRIBUTE_POINT, weightedRating } from "./ratings";
import { weightsOf } from "./weights";

interface Brief {
  readonly id: string;
  readonly place: SquadPlace;
  /** His rating in his own position. */
  readonly rating: number;
  readonly teammates: readonly Player[];
  readonly age?: number;
}

/** A player whose attributes are still fractions, so that a whole squad can be levelled before they are rounded. */
export function draftPlayer(random: Random, { id, place, rating, teammates, age = drawAge(random) }: Brief): Player {
  const { position, number } = place;
  const freeJobs = JOBS.filter((job) => teammates.every((teammate) => teammate.job !== job));
  const archetype = random.pick(ARCHETYPES_OF[ROLE_OF[position]]);
  const traits = drawTraits(random, age);
  const shapes = [ARCHETYPE_SHAPES[archetype], ...traits.map((trait) => TRAIT_SHAPES[trait])];
  return {
    id,
    ...inventName(random, teammates),
    number,
    age,
    position,
    secondaryPositions: drawSecondaryPositions(random, place),
    foot: drawFoot(random, position),
    archetype,
    traits,
    personality: random.pick(PERSONALITIES.filter((kind) => kind !== "veteran" || traits.includes("veteran"))),
    job: random.pick(freeJobs.length > 0 ? freeJobs : JOBS),
    onTrial: false,
    tier: 1,
    asks: 0,
    attributes: drawAttributes(random, position, shapes, rating),
  };
}

/** The lower of two draws, since Sunday football has more men of 24 than of 34. */
function drawAge(random: Random): number {
  const { min, max } = GENERATION.ages;
  return Math.min(random.int(min, max), random.int(min + 3, max));
}

function drawTraits(random: Random, age: number): Trait[] {
  const earned: Trait[] = age >= GENERATION.veteranFromAge ? ["veteran"] : [];
  const drawn = random.shuffle(TRAITS.filter((trait) => trait !== "veteran")).slice(0, 2 - earned.length);
  const traits = [...earned, ...drawn.filter(() => random.chance(GENERATION.traitChance))];
  return OPPOSITE_TRAITS.some((pair) => pair.every((trait) => traits.includes(trait))) ? traits.slice(0, 1) : traits;
}

function drawSecondaryPositions(random: Random, { position, secondary }: SquadPlace): Position[] {
  if (secondary) return [secondary];
  const hasOne = position !== "GK" && random.chance(GENERATION.secondaryPositionChance);
  return hasOne ? [random.pick(neighbours(position))] : [];
}

function drawFoot(random: Random, position: Position): Player["foot"] {
  if (random.chance(GENERATION.twoFootedChance)) return "both";
  return position.startsWith("L") === random.chance(GENERATION.wrongSidedChance) ? "right" : "left";
}

function drawAttributes(random: Random, position: Position, shapes: readonly Shape[], rating: number): Attributes {
  const profile = attributesFrom((name) => {
    const shaped = sumBy(shapes, (shape) => shape[name] ?? 0);
    return random.normal(shaped - gapFor(name, position), GENERATION.spreadBetweenAttributes);
  });
  const level =
    (rating - weightedRating((name) => profile[name], position)) / RATING_PER_ATTRIBUTE_POINT - FIT_MODIFIER.natural;
  const keeping: readonly Attribute[] = ATTRIBUTE_GROUPS.keeping;
  return attributesFrom((name) =>
    position !== "GK" && keeping.includes(name) ? random.normal(GENERATION.outfielderInGoal, 1) : profile[name] + level,
  );
}

function gapFor(attribute: Attribute, position: Position): number {
  const weight = weightsOf(position)[attribute];
  if (weight === undefined) return GENERATION.unusedGap;
  return weight <= GENERATION.minorWeight ? GENERATION.minorGap : 0;
}
