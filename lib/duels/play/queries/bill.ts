import type { Side } from "@/lib/match/rules/pitch";
import type { Reader } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import type { DuelKind } from "../../rules/play/spoils";
import { alertEndOf, type Duel, type Result, type Terms } from "../duel";
import { stakeOf } from "../pool";

interface Bill extends Pick<Terms, "crowd" | "hasStakes" | "carry" | "gate" | "teams"> {
  readonly id: string;
  readonly kind: DuelKind;
  readonly side: Side;
  readonly startedAt: number;
  /** Milliseconds, so that a device with a wrong clock still counts ten seconds. */
  readonly alertLeft: number;
  readonly pool: Stock;
  readonly halvings: number;
  /** The least loot that raises a shield. */
  readonly realLoot: number;
  readonly result: Omit<Result, "version"> | null;
}

/** What both clubs may know of a duel, apart from the match. Figures that tell the hosts' levels are 0 to anyone else. */
export function billOf({ now }: Reader, duel: Duel, side: Side, isSpectator = false): Bill {
  const { id, kind, startedAt, terms, result } = duel;
  const { teams, crowd, hasStakes, carry, pool } = terms;
  const own = (figure: number): number => (side === "home" && !isSpectator ? figure : 0);
  return {
    id,
    kind,
    side,
    startedAt,
    teams,
    crowd,
    hasStakes,
    // A challenger's purse would tell his host what his ground makes.
    carry: kind === "challenge" ? null : carry,
    alertLeft: Math.max(0, alertEndOf(duel) - now),
    ...stakeOf(pool, result?.lateHalvings),
    realLoot: own(pool.realLoot),
    gate: own(terms.gate),
    result: result && { ...result, gate: own(result.gate) },
  };
}
