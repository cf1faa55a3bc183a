import type { Db } from "@/lib/platform";
import { DAY, type RealInstant } from "@/lib/platform/rules/time";
import { HOUSEHOLD, SIGNALS_KEPT_FOR } from "../rules/balance";

/** It runs daily, so it takes whatever would outlive its time before the next run. */
export async function forgetOldSignals(db: Db, now: RealInstant): Promise<void> {
  const tooOld = { lt: new Date(now + DAY - SIGNALS_KEPT_FOR) };
  await db.visit.deleteMany({ where: { startedAt: tooOld } });
  await db.signal.deleteMany({ where: { at: tooOld } });
  await db.benefit.deleteMany({ where: { at: tooOld } });
  await db.householdMember.deleteMany({ where: { endsAt: { lte: new Date(now) } } });
  await db.householdInvitation.deleteMany({ where: { at: { lt: new Date(now - HOUSEHOLD.invitationLasts) } } });
}
