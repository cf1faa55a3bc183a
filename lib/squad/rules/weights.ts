import { ATTRIBUTES, type Attribute } from "./attributes";
import { POSITIONS, ROLE_OF, type Position, type Role } from "./positions";

/** In percent. An attribute that is left out counts for nothing in that position. */
export type Weights = Readonly<Partial<Record<Attribute, number>>>;

// prettier-ignore
const OUTFIELD_COLUMNS: readonly Attribute[] = [
  "communication", "intensity", "mentality", "pace", "aerialReach", "strength", "stamina", "agility",
  "technique", "dribbling", "passing", "finishing", "tackling", "marking",
];

function outfield(...row: number[]): Weights {
  return Object.fromEntries(OUTFIELD_COLUMNS.flatMap((name, column) => (row[column] ? [[name, row[column]]] : [])));
}

// prettier-ignore
const WEIGHTS: Record<Role, Weights> = {
  keeper: { saves: 50, keeperAerial: 15, mentality: 15, footwork: 10, communication: 10 },
  //                       com    int    men    pace   aer    str    sta    agi    tec    dri    pas    fin    tck    mar
  centreBack:     outfield(7.5,   10,    10,    10,    18.75, 10,    2.5,   2.5,   2.5,   1.25,  5,     0,     10,    10),
  fullBack:       outfield(2.5,   10,    7.5,   20,    2.5,   5,     15,    5,     2.5,   2.5,   7.5,   0,     10,    10),
  wingBack:       outfield(2.5,   10,    7.5,   20,    1.25,  3.75,  18.75, 7.5,   5,     6.25,  7.5,   1.25,  5,     3.75),
  holder:         outfield(5,     12.5,  12.5,  7.5,   5,     7.5,   10,    2.5,   5,     2.5,   12.5,  0,     10,    7.5),
  midfielder:     outfield(5,     10,    10,    5,     2.5,   2.5,   15,    5,     10,    5,     20,    2.5,   5,     2.5),
  playmaker:      outfield(2.5,   7.5,   10,    7.5,   1.25,  1.25,  7.5,   10,    15,    12.5,  17.5,  7.5,   0,     0),
  wideMidfielder: outfield(2.5,   10,    8.75,  15,    1.25,  3.75,  15,    7.5,   7.5,   8.75,  10,    2.5,   5,     2.5),
  winger:         outfield(1.25,  7.5,   7.5,   20,    1.25,  2.5,   10,    12.5,  10,    15,    7.5,   5,     0,     0),
  striker:        outfield(1.25,  10,    10,    15,    10,    10,    5,     5,     7.5,   5,     2.5,   18.75, 0,     0),
};

export function weightsOf(position: Position): Weights {
  return WEIGHTS[ROLE_OF[position]];
}

const HEAVIEST_FIRST = new Map(
  POSITIONS.map((position) => [
    position,
    ATTRIBUTES.map((attribute) => ({ attribute, weight: weightsOf(position)[attribute] ?? 0 }))
      .filter(({ weight }) => weight > 0)
      .sort((one, other) => other.weight - one.weight),
  ]),
);

/** The attributes that count in a position, heaviest first. */
export function weighedBy(position: Position): readonly { attribute: Attribute; weight: number }[] {
  return HEAVIEST_FIRST.get(position) ?? [];
}
