import type { Footing } from "@/lib/alliances/rules/footing";
import { after, type WorldInstant } from "@/lib/platform/rules/time";
import { BANNED_SATELLITES_SAFE_FOR } from "./balance";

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
  readonly atHome: boolean;
}

export function covers(spell: Spell | undefined, at: WorldInstant): spell is Spell {
  return spell !== undefined && spell.from <= at && (spell.until === null || at < spell.until);
}

/** What covers a club's places other than its home: no shield, and a ban only for a while, or they would be lost to the map. */
export function awayFromHome({ frozen, ...cover }: Cover): Cover {
  const grace = frozen && { from: frozen.from, until: after(frozen.from, BANNED_SATELLITES_SAFE_FOR) };
  return { ...cover, shield: undefined, frozen: grace };
}

/** Of several rules that forbid an attack, the one that lasts longest is named, so its time is when to try again. */
export function barBetween(
  footing: Footing,
  own: Cover | undefined,
  rival: Cover | undefined,
  approach: Approach,
): Bar | null {
  if (!own || !rival) return { rule: "gone", until: null };
  const { at, departedAt, atHome } = approach;
  const { rule, until } = footing.attack;
  const theirs = atHome ? rival : awayFromHome(rival);
  const shield = theirs.shield && theirs.shield.from <= departedAt ? theirs.shield : undefined;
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
