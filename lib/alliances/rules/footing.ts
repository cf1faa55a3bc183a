import { worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { WAR_BONUS } from "./balance";
import { declaredWar, tieAt, type Stance, type Tie } from "./diplomacy";

/** `truce` is the peace that outlasts leaving an alliance. */
type FootingRule = Stance | "self" | "mates" | "truce";

export interface Ruling<Instant = WorldInstant> {
  readonly allowed: boolean;
  readonly rule: FootingRule;
  /** When that rule stops applying, if nobody does anything more. */
  readonly until: Instant | null;
}

/** What one club may do to another. It is the same in both directions. */
export interface Footing {
  readonly attack: Ruling;
  readonly reinforce: Ruling;
  /** The share added to the attack in the stands. */
  readonly bonus: number;
}

interface Bonds {
  readonly kinship: "self" | "mates" | "none";
  /** Between their alliances. */
  readonly ties: readonly Tie[];
  /** The end of the longest peace that either owes the other for having left. */
  readonly truceEndsAt: WorldInstant | null;
}

export function footingAt({ kinship, ties, truceEndsAt }: Bonds, at: WorldInstant): Footing {
  const tie = tieAt(ties, at);
  const rule = kinship === "none" ? (tie?.kind ?? "neutral") : kinship;
  const until = tie ? tie.endsAt : (declaredWar(ties, at)?.startsAt ?? null);
  const reinforce: Ruling = { allowed: kinship !== "none" || rule === "ally", rule, until };
  const hostile = rule === "neutral" || rule === "enemy";
  // Of two rules that block an attack, the one that lasts longer is named.
  const blockedUntil = hostile ? at : (until ?? worldInstant(Infinity));
  if (truceEndsAt !== null && truceEndsAt > blockedUntil) {
    return { attack: { allowed: false, rule: "truce", until: truceEndsAt }, reinforce, bonus: 0 };
  }
  return { attack: { allowed: hostile, rule, until }, reinforce, bonus: rule === "enemy" ? WAR_BONUS : 0 };
}
