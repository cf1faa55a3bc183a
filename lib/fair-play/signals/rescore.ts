import { defineEvent, defineJob, emit, nothing, schedule, type Context, type Db, type Subject } from "@/lib/platform";
import { after, DAY, SECOND, type RealInstant } from "@/lib/platform/rules/time";
import { HOUSEHOLD, RESCORE_AFTER, SIGNALS_KEPT_FOR } from "../rules/balance";

/** Scoring and every moderator's command take turns at this. */
export const DESK: Subject = "world:desk";

const ACCOUNTS_A_RUN = 100;
/** A run due sooner than this may have read its accounts before the caller commits. */
const TOO_SOON = 3 * SECOND;

/** These accounts have shown something new, or their evidence has aged. `DESK` is held. */
export const evidenceChanged = defineEvent<{ accountIds: readonly string[] }>("fairPlay.evidenceChanged");

export const rescore = defineJob({
  name: "fairPlay.rescore",
  clock: "real",
  payload: nothing,
  subjects: () => [DESK],
  async run(context): Promise<void> {
    const { db } = context;
    const waiting = await db.rescore.findMany({ orderBy: { id: "asc" }, take: ACCOUNTS_A_RUN });
    const accountIds = [...new Set(waiting.map(({ accountId }) => accountId))];
    if (accountIds.length === 0) return;
    await db.rescore.deleteMany({ where: { id: { in: waiting.map(({ id }) => id) } } });
    await emit(context, evidenceChanged, { accountIds });
    if (waiting.length === ACCOUNTS_A_RUN) await schedule(context, rescore, context.runtime.clock.now(), {});
  },
});

export async function askToRescore(context: Context, accountIds: readonly string[]): Promise<void> {
  if (accountIds.length === 0) return;
  // A late job's own "now" is in the past.
  const now = context.runtime.clock.now();
  const [{ isComing }] = await context.db.$queryRaw<[{ isComing: boolean }]>`
    WITH asked AS (INSERT INTO "Rescore" ("accountId") SELECT unnest(${accountIds}::text[]))
    SELECT EXISTS (
      SELECT FROM "Job" WHERE subjects && ARRAY[${DESK}]::text[] AND name = ${rescore.name}
        AND "dueAt" > ${new Date(now + TOO_SOON)}) AS "isComing"`;
  if (!isComing) await schedule(context, rescore, after(now, RESCORE_AFTER), {});
}

/** It runs daily, so it takes whatever would outlive its time before the next run. */
export async function forgetOldSignals(db: Db, now: RealInstant): Promise<void> {
  const tooOld = { lt: new Date(now + DAY - SIGNALS_KEPT_FOR) };
  await db.visit.deleteMany({ where: { startedAt: tooOld } });
  await db.signal.deleteMany({ where: { at: tooOld } });
  await db.shutOutDevice.deleteMany({ where: { at: tooOld } });
  await db.benefit.deleteMany({ where: { at: tooOld } });
  await db.householdMember.deleteMany({ where: { endsAt: { lte: new Date(now) } } });
  await db.householdInvitation.deleteMany({ where: { at: { lt: new Date(now - HOUSEHOLD.invitationLasts) } } });
}
