// prettier-ignore
export const POSITIONS = ["GK", "RB", "CB", "LB", "RWB", "LWB", "DM", "RM", "CM", "LM", "AM", "RW", "LW", "ST"] as const;
export type Position = (typeof POSITIONS)[number];

/** A position without its side: both full backs share weights and archetypes. */
export const ROLE_OF = {
  GK: "keeper",
  CB: "centreBack",
  RB: "fullBack",
  LB: "fullBack",
  RWB: "wingBack",
  LWB: "wingBack",
  DM: "holder",
  CM: "midfielder",
  AM: "playmaker",
  RM: "wideMidfielder",
  LM: "wideMidfielder",
  RW: "winger",
  LW: "winger",
  ST: "striker",
} as const satisfies Record<Position, string>;
export type Role = (typeof ROLE_OF)[Position];

// prettier-ignore
const EDGES: readonly (readonly [Position, Position])[] = [
  ["CB", "RB"], ["RB", "RWB"], ["RWB", "RM"], ["RWB", "RW"], ["RM", "RW"], ["RM", "CM"], ["AM", "RW"], ["ST", "RW"],
  ["CB", "LB"], ["LB", "LWB"], ["LWB", "LM"], ["LWB", "LW"], ["LM", "LW"], ["LM", "CM"], ["AM", "LW"], ["ST", "LW"],
  ["CB", "DM"], ["DM", "CM"], ["CM", "AM"], ["AM", "ST"],
];

const NEIGHBOURS = new Map(
  POSITIONS.map((position) => [
    position,
    EDGES.filter((edge) => edge.includes(position)).map(([one, other]) => (one === position ? other : one)),
  ]),
);

export function neighbours(position: Position): readonly Position[] {
  return NEIGHBOURS.get(position) ?? [];
}

/** What playing in a position adds to each attribute that the position weighs. */
export const FIT_MODIFIER = { natural: 1, near: 0, foreign: -2 } as const;
export type Fit = keyof typeof FIT_MODIFIER;

export interface Positioned {
  readonly position: Position;
  readonly secondaryPositions: readonly Position[];
}

export function positionFit(player: Positioned, position: Position): Fit {
  const natural = [player.position, ...player.secondaryPositions];
  if (natural.includes(position)) return "natural";
  const isNear = (own: Position): boolean => ROLE_OF[own] === ROLE_OF[position] || neighbours(own).includes(position);
  return natural.some(isNear) ? "near" : "foreign";
}
