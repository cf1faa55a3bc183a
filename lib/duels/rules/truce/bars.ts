import type { Footing } from "@/lib/alliances/rules/footing";
import type { WorldInstant } from "@/lib/platform/rules/time";

type BarRule =
  | "self"
  | "mates"
  | "ally"
  | "pact"
  | "truce"
  | "beginner"
  | "holiday"
  | "ownHoliday"
  | "shield"
  | "frozen"
  | "ownFrozen"
  | "gone";

/** Why one club may not attack another. */
export interface Bar<Instant = WorldInstant> {
  readonly rule: BarRule;
  /** When the rule stops applying, if nobody does anything more. */
  readonly until: Instant | null;
}

/** A stretch of world time. One with no end lasts until somebody acts. */
interface Spell {
  readonly from: WorldInstant;
  readonly until: WorldInstant | null;
}

/** What keeps a club out of attacks, whoever the other is. */
export interface Cover {
  readonly isComputer: boolean;
  readonly beginner?: Spell;
  readonly holiday?: Spell;
  readonly shield?: Spell;
  readonly frozen?: Spell;
}

export interface Approach {
  readonly at: WorldInstant;
  readonly departedAt: WorldInstant;
  /** A shield covers the home ground alone. */
  readonly atHome: boolean;
}

export function covers(spell: Spell | undefined, at: WorldInstant): spell is Spell {
  return spell !== undefined && spell.from <= at && (spell.until === null || at < spell.until);
}

/** Of several rules that forbid an attack, the one that lasts longest is named, so its time is when to try again. */
export function barBetween(
  footing: Footing,
  own: Cover | undefined,
  theirs: Cover | undefined,
  approach: Approach,
): Bar | null {
  if (!own || !theirs) return { rule: "gone", until: null };
  const { at, departedAt, atHome } = approach;
  const { rule, until } = footing.attack;
  const shield = atHome && theirs.shield && theirs.shield.from <= departedAt ? theirs.shield : undefined;
  const spells = [
    ["ownFrozen", own.frozen],
    ["ownHoliday", own.holiday],
    ["frozen", theirs.frozen],
    ["holiday", theirs.holiday],
    ["beginner", theirs.beginner],
    ["shield", shield],
  ] as const;
  const bars: Bar[] = [
    ...(rule === "neutral" || rule === "enemy" ? [] : [{ rule, until }]),
    ...spells.flatMap(([name, spell]) => (covers(spell, at) ? [{ rule: name, until: spell.until }] : [])),
  ];
  const end = (bar: Bar): number => bar.until ?? Infinity;
  return bars.reduce<Bar | null>((longest, bar) => (longest && end(longest) >= end(bar) ? longest : bar), null);
}
