import { accountClosing } from "@/lib/accounts";
import { clubClosing } from "@/lib/clubs";
import { askToRescore, crowdsJoinedBy, DESK, evidenceChanged, inquireInto, reportFiled } from "@/lib/fair-play";
import {
  defineHandler,
  defineJob,
  keepGoing,
  nothing,
  schedule,
  transact,
  type Context,
  type Db,
  type Runtime,
} from "@/lib/platform";
import type { Report } from "@/lib/platform/generated/client";
import { lockSubjects } from "@/lib/platform/locks";
import { after, DAY, type RealInstant } from "@/lib/platform/rules/time";
import { CASES_KEPT_FOR, LOG_KEPT_FOR } from "../rules/balance";
import { rememberDevices } from "./comebacks";
import { reviewAccounts } from "./flags";
import { refreshDesk } from "./moderators";
import { addMessageReport } from "./reports";

const MOST_CROWDED = 100;

/** The first two of a class look alike until the rest arrive, so fresh flags are scored again as what they share spreads. */
async function crowdedBy(context: Context, accountIds: readonly string[]): Promise<string[]> {
  const crowds = await crowdsJoinedBy(context, accountIds);
  if (crowds.length === 0) return [];
  const pairs = await context.db.$queryRaw<{ firstId: string; secondId: string }[]>`
    SELECT "firstId", "secondId" FROM "FlagPair" JOIN "ModerationCase" fresh ON fresh.id = "caseId"
    WHERE "firstId" = ANY(${[...new Set(crowds.flat())]}::text[]) AND "closedAt" IS NULL AND "openedAt" > ${new Date(context.now - DAY)}`;
  return pairs
    .filter(({ firstId, secondId }) => crowds.some((ids) => ids.includes(firstId) && ids.includes(secondId)))
    .slice(0, MOST_CROWDED)
    .map(({ firstId }) => firstId);
}

/** Deleting an account hides nothing, even in the seconds before it would have been scored. */
async function keepEvidenceOf(context: Context, accountId: string): Promise<void> {
  const { db } = context;
  await lockSubjects(db, [DESK]);
  await reviewAccounts(context, await inquireInto(context, [accountId]));
  await db.flagPair.updateMany({
    where: { OR: [{ firstId: accountId }, { secondId: accountId }] },
    data: { sealed: true },
  });
  await refreshDesk(context);
}

/** They come before any handler that takes a closing club apart. */
export const caseHandlers = [
  defineHandler(evidenceChanged, async (context, inquiry) =>
    reviewAccounts(context, inquiry, await crowdedBy(context, [...inquiry.dossiers.keys()])),
  ),
  defineHandler(reportFiled, addMessageReport),
  defineHandler(clubClosing, async (context, { clubId }) => {
    const club = await context.db.club.findUnique({ where: { id: clubId } });
    if (club?.accountId) await keepEvidenceOf(context, club.accountId);
  }),
  defineHandler(accountClosing, async (context, { accountId }) => {
    await keepEvidenceOf(context, accountId);
    await rememberDevices(context, accountId);
  }),
];

/** Evidence ages even when nothing happens, so each open flag is scored again once a day. */
export const reviewFlags = defineJob({
  name: "moderation.reviewFlags",
  clock: "real",
  payload: nothing,
  subjects: () => [DESK],
  async run(context): Promise<void> {
    const pairs = await context.db.flagPair.groupBy({
      by: "firstId",
      where: { sealed: false, case: { closedAt: null } },
    });
    await askToRescore(
      context,
      pairs.map(({ firstId }) => firstId),
    );
    await schedule(context, reviewFlags, after(context.runtime.clock.now(), DAY), {});
  },
});

/** Also opens a case for each unjudged report that was stored without one. */
export async function openDesk(runtime: Runtime): Promise<void> {
  await keepGoing(runtime, reviewFlags, ({ now }) => after(now, DAY));
  await transact(runtime, [DESK], async (context) => {
    const reports = await context.db.$queryRaw<Report[]>`
      SELECT * FROM "Report"
      WHERE verdict IS NULL AND NOT EXISTS (SELECT FROM "ModerationCase" WHERE key = place::text || ' ' || "messageId")`;
    for (const report of reports) await addMessageReport(context, report);
  });
}

/** A case stays for as long as one of its rulings still binds someone, or waits for its appeal. */
export async function forgetOldCases(db: Db, now: RealInstant): Promise<void> {
  await db.$write`
    DELETE FROM "ModerationCase" old WHERE "closedAt" < ${new Date(now - CASES_KEPT_FOR)} AND NOT EXISTS (
      SELECT FROM "Ruling" WHERE "caseId" = old.id AND "undoneAt" IS NULL AND (
        (appeal IS NOT NULL AND verdict IS NULL)
        OR ("accountId" IS NOT NULL AND (outcome IN ('ban', 'household') OR owed > 0 OR until > ${new Date(now)}))))`;
  await db.$write`
    DELETE FROM "ModerationLog" WHERE at < least(${new Date(now)}::timestamptz, now()) - ${LOG_KEPT_FOR}::float8 * interval '1 ms'`;
}
