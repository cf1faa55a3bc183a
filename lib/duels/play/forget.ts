import { forgetEmptyHoldings, type Db } from "@/lib/platform";
import type { RealInstant } from "@/lib/platform/rules/time";
import { KEPT_FOR } from "../rules/play/balance";
import { DUEL_ESCROWS } from "./pool";

export async function forgetOldDuels(db: Db, now: RealInstant): Promise<void> {
  await db.duelReplay.deleteMany({ where: { duel: { startedAt: { lt: new Date(now - KEPT_FOR.replays) } } } });
  // One that is not settled still holds a pool.
  await db.duel.deleteMany({ where: { startedAt: { lt: new Date(now - KEPT_FOR.duels) }, settledAt: { not: null } } });
  await forgetEmptyHoldings(db, DUEL_ESCROWS);
}
