import type { Attribute } from "./attributes";
import type { Role } from "./positions";

/** How far something pushes each attribute from a player's general level when he is generated. */
export type Shape = Readonly<Partial<Record<Attribute, number>>>;

export const ARCHETYPE_SHAPES = {
  shotStopper: { saves: 1.5, agility: 3, footwork: -2 },
  sweeperKeeper: { footwork: 3, pace: 3, passing: 3, keeperAerial: -1 },
  commander: { keeperAerial: 3, communication: 3, agility: -2 },
  stopper: { strength: 3, tackling: 2, intensity: 2, passing: -2 },
  tower: { aerialReach: 3, strength: 2, pace: -2, agility: -2 },
  ballPlayer: { passing: 4, technique: 4, strength: -1 },
  cover: { pace: 3, marking: 2, aerialReach: -1 },
  overlapper: { pace: 2, stamina: 2, dribbling: 2, marking: -2 },
  marker: { marking: 3, tackling: 2, dribbling: -2 },
  crosser: { passing: 3, setPieces: 4, technique: 2, strength: -1 },
  destroyer: { tackling: 3, intensity: 2, strength: 2, technique: -2 },
  anchor: { marking: 2, mentality: 2, communication: 2, pace: -2 },
  conductor: { passing: 3, technique: 2, setPieces: 3, pace: -2 },
  boxToBox: { stamina: 3, intensity: 2, finishing: 2, technique: -1 },
  artist: { technique: 3, dribbling: 2, setPieces: 3, intensity: -3 },
  shadowStriker: { finishing: 4, pace: 1, passing: -1 },
  sprinter: { pace: 3, agility: 1, passing: -2 },
  dribbler: { dribbling: 3, agility: 2, technique: 1, mentality: -2 },
  workhorse: { stamina: 3, intensity: 3, tackling: 2, technique: -2 },
  targetMan: { aerialReach: 4, strength: 3, pace: -3, agility: -2 },
  poacher: { finishing: 3, mentality: 2, stamina: -2, passing: -2 },
  falseNine: { passing: 4, technique: 3, aerialReach: -3 },
} as const satisfies Record<string, Shape>;
export type Archetype = keyof typeof ARCHETYPE_SHAPES;
export const ARCHETYPES = Object.keys(ARCHETYPE_SHAPES) as Archetype[];

export const ARCHETYPES_OF: Readonly<Record<Role, readonly Archetype[]>> = {
  keeper: ["shotStopper", "sweeperKeeper", "commander"],
  centreBack: ["stopper", "tower", "ballPlayer", "cover"],
  fullBack: ["overlapper", "marker", "crosser"],
  wingBack: ["overlapper", "crosser", "workhorse"],
  holder: ["destroyer", "anchor", "conductor"],
  midfielder: ["conductor", "boxToBox", "destroyer", "artist"],
  playmaker: ["artist", "shadowStriker", "conductor", "dribbler"],
  wideMidfielder: ["crosser", "workhorse", "sprinter"],
  winger: ["sprinter", "dribbler", "crosser", "shadowStriker"],
  striker: ["targetMan", "poacher", "falseNine", "sprinter", "workhorse"],
};

export const TRAIT_SHAPES = {
  veteran: { mentality: 2, communication: 2, pace: -2, stamina: -1 },
  inconsistent: { mentality: -3 },
  veryPhysical: { strength: 3, intensity: 1 },
  fragile: { strength: -3, stamina: -1 },
  talented: { technique: 2, dribbling: 1, passing: 1 },
  technicallyLimited: { technique: -3, dribbling: -2 },
  quick: { pace: 3 },
  slow: { pace: -3 },
  strongInTheAir: { aerialReach: 3, keeperAerial: 2 },
  short: { aerialReach: -3, keeperAerial: -2, agility: 2 },
} as const satisfies Record<string, Shape>;
export type Trait = keyof typeof TRAIT_SHAPES;
export const TRAITS = Object.keys(TRAIT_SHAPES) as Trait[];

/** Nobody has both traits of a pair. */
export const OPPOSITE_TRAITS: readonly (readonly Trait[])[] = [
  ["veryPhysical", "fragile"],
  ["talented", "technicallyLimited"],
  ["quick", "slow"],
  ["strongInTheAir", "short"],
];

// prettier-ignore
export const PERSONALITIES = [
  "professional", "grafter", "ambitious", "competitive", "partyAnimal", "lazy",
  "veteran", "leader", "sociable", "individualist", "hothead", "indifferent",
] as const;
export type Personality = (typeof PERSONALITIES)[number];

export const FEET = ["right", "left", "both"] as const;

// prettier-ignore
export const JOBS = [
  "baker", "plumber", "nurse", "waiter", "teacher", "courier", "mechanic", "student", "fishmonger", "electrician",
  "busDriver", "barber", "bricklayer", "programmer", "cook", "fruitPicker", "firefighter", "salesman", "postman",
  "warehouseHand", "weddingDj", "accountant", "gardener", "taxiDriver",
] as const;
