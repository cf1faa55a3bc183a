import { clamp, sumBy } from "@/lib/platform/rules/numbers";
import { FEE, NAME_FROM, REPUTATION } from "./balance";
import { OUTCOMES, type Outcome } from "./deal";

export type Name = keyof typeof NAME_FROM | "bad";

/** A club's handshakes of one outcome with one partner. `value` has already faded. */
export interface Dealings {
  readonly outcome: Outcome;
  readonly count: number;
  readonly value: number;
}

interface Mark {
  readonly count: number;
  readonly partners: number;
  readonly weight: number;
}

export interface Reputation {
  /** From 0 to 100. */
  readonly score: number;
  readonly name: Name;
  readonly feePercent: number;
  readonly marks: Readonly<Record<Outcome, Mark>>;
}

/** The root makes many partners count for more than one, and honour from one friend runs out where a wrong doesn't. */
function weightOf({ outcome, value }: Dealings): number {
  const points = Math.sqrt(value / REPUTATION.valueOfAPoint);
  if (outcome === "honoured") return Math.min(points, REPUTATION.mostFromOnePartner);
  return points * (outcome === "short" ? REPUTATION.shortCounts : REPUTATION.snatchCounts);
}

function nameAt(score: number): Name {
  return (["trusted", "good", "doubtful"] as const).find((name) => score >= NAME_FROM[name]) ?? "bad";
}

function feePercentAt(score: number): number {
  const depth = (NAME_FROM.doubtful - score) / (NAME_FROM.doubtful - FEE.worstScore);
  return FEE.least + Math.ceil((FEE.most - FEE.least) * clamp(depth, 0, 1));
}

export function reputationFrom(dealings: readonly Dealings[]): Reputation {
  const markOf = (outcome: Outcome): Mark => {
    const some = dealings.filter((one) => one.outcome === outcome);
    return { count: sumBy(some, ({ count }) => count), partners: some.length, weight: sumBy(some, weightOf) };
  };
  const marks = { honoured: markOf("honoured"), short: markOf("short"), snatched: markOf("snatched") };
  const { start } = REPUTATION;
  const whole = OUTCOMES.reduce<number>((sum, outcome) => sum + marks[outcome].weight, start.weight);
  const score = Math.round((start.score * start.weight + 100 * marks.honoured.weight) / whole);
  return { score, name: nameAt(score), feePercent: feePercentAt(score), marks };
}

export const hasGoodName = ({ score }: Pick<Reputation, "score">): boolean => score >= NAME_FROM.good;
