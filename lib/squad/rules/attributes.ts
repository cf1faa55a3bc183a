import { clamp } from "@/lib/platform/rules/numbers";

export const ATTRIBUTE_GROUPS = {
  keeping: ["saves", "footwork", "keeperAerial"],
  mental: ["communication", "intensity", "mentality"],
  physical: ["pace", "aerialReach", "strength", "stamina", "agility"],
  technical: ["technique", "dribbling", "passing", "finishing", "setPieces", "tackling", "marking"],
} as const;

export const ATTRIBUTES = [
  ...ATTRIBUTE_GROUPS.keeping,
  ...ATTRIBUTE_GROUPS.mental,
  ...ATTRIBUTE_GROUPS.physical,
  ...ATTRIBUTE_GROUPS.technical,
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Readonly<Record<Attribute, number>>;

export const MIN_ATTRIBUTE = 1;
export const MAX_ATTRIBUTE = 20;

export function clampAttribute(value: number): number {
  return clamp(value, MIN_ATTRIBUTE, MAX_ATTRIBUTE);
}

export function attributesFrom(valueOf: (attribute: Attribute, index: number) => number): Attributes {
  return Object.fromEntries(ATTRIBUTES.map((attribute, index) => [attribute, valueOf(attribute, index)])) as Attributes;
}

type Group = keyof typeof ATTRIBUTE_GROUPS;

/** What a player's sheet lists. A keeper has one aerial attribute, and nobody else has keeping ones. */
export function shownAttributes(isKeeper: boolean): { group: Group; attributes: Attribute[] }[] {
  const hidden: readonly Attribute[] = isKeeper ? ["aerialReach"] : ATTRIBUTE_GROUPS.keeping;
  return (Object.keys(ATTRIBUTE_GROUPS) as Group[])
    .map((group) => ({ group, attributes: ATTRIBUTE_GROUPS[group].filter((name) => !hidden.includes(name)) }))
    .filter(({ attributes }) => attributes.length > 0);
}
