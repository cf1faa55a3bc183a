import { defineEvent, defineJob, emit, nothing, schedule, type Context, type Db, type Subject } from "@/lib/platform";
import { after, SECOND } from "@/lib/platform/rules/time";
import { RESCORE_AFTER } from "../rules/balance";
import { inquireInto, type Inquiry } from "./inquiry";

/** Scoring and every moderator's command take turns at this. */
export const DESK: Subject = "world:desk";

/** A run takes those that have waited longest, and their waiting partners too, since it must read those anyway. */
const A_RUN = { oldest: 100, most: 400 } as const;
/** A run due sooner than this may have read its accounts before the caller commits. */
const TOO_SOON = 3 * SECOND;

/** The accounts of this inquiry have shown something new, or their evidence has aged. `DESK` is held. */
export const evidenceChanged = defineEvent<Inquiry>("fairPlay.evidenceChanged");

/** Takes out of the queue at most so many of these accounts, and says which. */
async function takeWaiting(db: Db, accountIds: readonly string[], most: number): Promise<string[]> {
  if (accountIds.length === 0 || most <= 0) return [];
  const rows = await db.$queryRaw<{ accountId: string }[]>`
    DELETE FROM "Rescore" WHERE "accountId" = ANY(ARRAY(
      SELECT DISTINCT "accountId" FROM "Rescore" WHERE "accountId" = ANY(${accountIds}::text[]) LIMIT ${most}))
    RETURNING "accountId"`;
  return [...new Set(rows.map(({ accountId }) => accountId))];
}

export const rescore = defineJob({
  name: "fairPlay.rescore",
  clock: "real",
  payload: nothing,
  subjects: () => [DESK],
  async run(context): Promise<void> {
    const { db } = context;
    const oldest = await db.rescore.findMany({ orderBy: { id: "asc" }, take: A_RUN.oldest });
    if (oldest.length === 0) return;
    const accountIds = await takeWaiting(
      db,
      oldest.map(({ accountId }) => accountId),
      A_RUN.oldest,
    );
    const inquiry = await inquireInto(context, accountIds, (ids, size) => takeWaiting(db, ids, A_RUN.most - size));
    await emit(context, evidenceChanged, inquiry);
    if (oldest.length === A_RUN.oldest) await schedule(context, rescore, context.runtime.clock.now(), {});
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
