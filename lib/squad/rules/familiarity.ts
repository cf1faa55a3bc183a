import { mean } from "@/lib/platform/rules/numbers";
import { FAMILIARITY } from "./balance";
import { FORMATIONS } from "./formations";
import { INSTRUCTION_OPTIONS } from "./instructions";
import { toScale } from "./life";
import type { Lineup } from "./lineup";

export type Instruction = keyof typeof INSTRUCTION_OPTIONS;
export const INSTRUCTIONS = Object.keys(INSTRUCTION_OPTIONS) as Instruction[];

/** What can be practised. Of a formation or an instruction, it is the option in use that is learnt. */
export type Subject = Instruction | "formation" | "setPieces";
type Tactics = Pick<Lineup, "formation" | "instructions">;

export interface Habit {
  readonly level: number;
  readonly best: number;
  /** 0 if it was used this week. */
  readonly idleWeeks: number;
}

/** By "formation.4-4-2", "tempo.high" and so on, and "setPieces". */
export type Familiarity = Readonly<Record<string, Habit>>;

function keyOf(subject: Subject, { formation, instructions }: Tactics): string {
  if (subject === "setPieces") return subject;
  return `${subject}.${subject === "formation" ? formation : instructions[subject]}`;
}

export function startingFamiliarity(tactics: Tactics): Familiarity {
  const { start } = FAMILIARITY;
  const inUse = [...INSTRUCTIONS, "formation" as const].map((subject) => keyOf(subject, tactics));
  const options = Object.entries({ ...INSTRUCTION_OPTIONS, formation: FORMATIONS }).flatMap(([subject, names]) =>
    names.map((name) => `${subject}.${name}`),
  );
  const habit = (level: number): Habit => ({ level, best: level, idleWeeks: 0 });
  return {
    ...Object.fromEntries(options.map((key) => [key, habit(inUse.includes(key) ? start.inUse : start.other)])),
    setPieces: habit(start.setPieces),
  };
}

export function familiarityWith(familiarity: Familiarity, subject: Subject, tactics: Tactics): number {
  return familiarity[keyOf(subject, tactics)]?.level ?? 0;
}

export function tacticalFamiliarity(familiarity: Familiarity, tactics: Tactics): number {
  const instructions = mean(INSTRUCTIONS.map((subject) => familiarityWith(familiarity, subject, tactics)));
  const formation = familiarityWith(familiarity, "formation", tactics);
  return FAMILIARITY.instructionsShare * instructions + (1 - FAMILIARITY.instructionsShare) * formation;
}

/** What was once known comes back faster, the more so the more of it was lost. */
function learn({ level, best }: Habit, gain: number): Habit {
  const { min, max } = FAMILIARITY.relearning;
  const speed = level < best ? min + ((max - min) * (best - level)) / (best * (1 - FAMILIARITY.floorOfBest)) : 1;
  const reached = toScale(level + gain * Math.min(max, speed));
  return { level: reached, best: Math.max(best, reached), idleWeeks: 0 };
}

export function practise(
  familiarity: Familiarity,
  tactics: Tactics,
  gains: Readonly<Partial<Record<Subject, number>>>,
): Familiarity {
  const practised = { ...familiarity };
  for (const [subject, gain] of Object.entries(gains)) {
    const key = keyOf(subject as Subject, tactics);
    const habit = practised[key];
    if (habit) practised[key] = learn(habit, gain);
  }
  return practised;
}

/** The end of a week: whatever went unused slips, though never below a share of its best. */
export function lapse(familiarity: Familiarity): Familiarity {
  const slip = (key: string, { level, best, idleWeeks }: Habit): Habit => {
    const { lostAWeek, fromIdleWeek } =
      key === "setPieces" ? FAMILIARITY.setPieces : { ...FAMILIARITY, fromIdleWeek: 1 };
    const lost = idleWeeks >= fromIdleWeek ? lostAWeek : 0;
    return { level: toScale(Math.max(level - lost, best * FAMILIARITY.floorOfBest)), best, idleWeeks: idleWeeks + 1 };
  };
  return Object.fromEntries(Object.entries(familiarity).map(([key, habit]) => [key, slip(key, habit)]));
}

/** His rating in a slot as he is today, less what he loses by not knowing the tactics. */
export function tacticalRating(ratingToday: number, familiarity: number): number {
  return ratingToday * (1 - FAMILIARITY.ratingAtStake * (1 - familiarity / 100));
}
