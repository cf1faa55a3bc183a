import type { Activity } from "@/lib/ground/rules/drills";

const EXHAUSTED = 45;
const FRESH = 95;

export type Remark =
  | Activity
  | (
      | "tired"
      | "fresh"
      | "rain"
      | "captain"
      | "starter"
      | "benched"
      | "leftOut"
      | "trial"
      | "scorer"
      | "owes"
      | "penalties"
    );

interface Speaker {
  readonly id: string;
  readonly energy: number;
  readonly activity: { readonly kind: Activity } | null;
}

interface Circumstances {
  readonly sheet?: { readonly onTrial: boolean; readonly records: readonly { readonly goals: number }[] };
  readonly lineup?: {
    readonly eleven: readonly string[];
    readonly bench: readonly string[];
    readonly duties: { readonly captain: string; readonly penalties: string };
  };
  readonly fees?: { readonly monthsLate: number };
  readonly isRaining: boolean;
}

/** Everything that a footballer could truthfully say just now. */
export function remarksOf(
  { id, energy, activity }: Speaker,
  { sheet, lineup, fees, isRaining }: Circumstances,
): Remark[] {
  if (activity) return [activity.kind];
  const [isStarter, isOnBench] = [lineup?.eleven.includes(id), lineup?.bench.includes(id)];
  const truths: [Remark, boolean | undefined][] = [
    ["tired", energy < EXHAUSTED],
    ["fresh", energy >= FRESH],
    ["rain", isRaining],
    ["captain", lineup?.duties.captain === id],
    ["penalties", lineup?.duties.penalties === id],
    ["starter", isStarter],
    ["benched", isOnBench],
    ["leftOut", lineup && !isStarter && !isOnBench && !sheet?.onTrial],
    ["owes", fees && fees.monthsLate > 0],
    ["trial", sheet?.onTrial],
    ["scorer", sheet?.records.some(({ goals }) => goals > 0)],
  ];
  return truths.filter(([, isTrue]) => isTrue).map(([remark]) => remark);
}
