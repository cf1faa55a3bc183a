import { DAY } from "@/lib/platform/rules/time";

/** Each phase and its first day. The world's first day is day 1. */
export const PHASES = [
  { name: "formation", from: 1 },
  { name: "consolidation", from: 8 },
  { name: "conflict", from: 22 },
  { name: "dominance", from: 46 },
  { name: "endgame", from: 76 },
] as const;

/** What a figure should be from a day on. Shares are in percent. */
export interface Target {
  readonly from: number;
  readonly least: number;
  readonly most?: number;
}

export const TARGETS = {
  allied: [
    { from: 7, least: 40 },
    { from: 30, least: 70 },
  ],
  alliances: [{ from: 1, least: 20, most: 40 }],
  wars: [{ from: 30, least: 3, most: 8 }],
  dominating: [{ from: 45, least: 3, most: 5 }],
} as const satisfies Record<string, readonly [Target, ...Target[]]>;
export type FigureName = keyof typeof TARGETS;

/** The share of people that one alliance can't attack from which the operator is warned. */
export const BLOC_WARNING = 24;
/** An alliance dominates when its people hold this share of all people's grounds. */
export const DOMINATES_FROM = 10;
/** Real time. An alliance is active while one of its people has been seen this lately. */
export const ACTIVE_WITHIN = 7 * DAY;

export const dayOf = (worldAge: number): number => Math.floor(worldAge / DAY) + 1;

export const phaseOn = (day: number): (typeof PHASES)[number]["name"] =>
  (PHASES.findLast(({ from }) => from <= day) ?? PHASES[0]).name;

/** To a tenth, and down, so that what is shown never reaches a line that the share itself is short of. */
export const percentOf = (part: number, whole: number): number => (whole ? Math.floor((part * 1000) / whole) / 10 : 0);

export interface Judged {
  readonly name: FigureName;
  readonly value: number;
  /** The one in force, or the first to come. */
  readonly target: Target;
  readonly next: Target | null;
  readonly verdict: "early" | "low" | "met" | "high";
}

export function judge(name: FigureName, value: number, day: number): Judged {
  const targets: readonly [Target, ...Target[]] = TARGETS[name];
  const target = targets.findLast(({ from }) => from <= day) ?? targets[0];
  const { from, least, most = Infinity } = target;
  const verdict = day < from ? "early" : value < least ? "low" : value > most ? "high" : "met";
  return { name, value, target, next: targets.find((later) => later.from > from) ?? null, verdict };
}

export interface WorldLife {
  readonly day: number;
  readonly phase: ReturnType<typeof phaseOn>;
  readonly people: number;
  readonly figures: readonly Judged[];
  readonly warsWithComputers: number;
  readonly dominant: readonly { id: string; name: string; share: number }[];
  /** The alliance with the most people that it can't attack: its own, its allies' and its pact partners'. */
  readonly bloc: { id: string; name: string; people: number; share: number; isWarning: boolean } | null;
}
