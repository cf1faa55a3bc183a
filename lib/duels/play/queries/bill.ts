import type { Side } from "@/lib/match/rules/pitch";
import type { Reader } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import type { DuelKind } from "../../rules/play/spoils";
import { alertEndOf, type Duel, type Result, type Terms } from "../duel";
import { worthOf } from "../pool";

interface Bill extends Pick<Terms, "crowd" | "hasStakes" | "carry" | "gate" | "teams"> {
  readonly id: string;
  readonly kind: DuelKind;
  readonly side: Side;
  readonly startedAt: number;
  /** Milliseconds, so that a device with a wrong clock still counts ten seconds. */
  readonly alertLeft: number;
  readonly pool: Stock;
  readonly halvings: number;
  readonly result: Omit<Result, "version"> | null;
}

/** What both clubs may know of a duel, apart from the match. The gate money tells the stadium's level, so only its club sees it. */
export function billOf({ now }: Reader, duel: Duel, side: Side, isSpectator = false): Bill {
  const { id, kind, startedAt, terms, result } = duel;
  const { teams, crowd, hasStakes, carry, pool } = terms;
  const own = (gate: number): number => (side === "home" && !isSpectator ? gate : 0);
  return {
    ...{ id, kind, side, startedAt, teams, crowd, hasStakes, carry },
    alertLeft: Math.max(0, alertEndOf(duel) - now),
    pool: worthOf(pool),
    halvings: pool.halvings,
    gate: own(terms.gate),
    result: result && { ...result, gate: own(result.gate) },
  };
}
