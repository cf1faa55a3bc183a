import { inForce } from "@/lib/fair-play";
import { SIGNALS_KEPT_FOR } from "@/lib/fair-play/rules/balance";
import { reasonOf } from "@/lib/fair-play/rules/scoring/reasons";
import type { ScoredPair } from "@/lib/fair-play/rules/scoring/score";
import type { Context, Db } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { DAY } from "@/lib/platform/rules/time";
import { storedEvidence, type Evidence } from "../rules/evidence";

/** Someone shut out may delete the account, but their browsers are remembered for as long as they would have been. */
export async function rememberDevices({ db, now }: Context, accountId: string): Promise<void> {
  const ruling = await db.ruling.findFirst({
    where: { ...inForce(now), accountId, outcome: { in: ["suspend", "ban"] } },
    orderBy: { until: { sort: "desc", nulls: "first" } },
  });
  if (!ruling) return;
  await db.$write`
    INSERT INTO "ShutOutDevice" (hash, "accountId", "rulingId", at)
    SELECT device, "accountId", ${ruling.id}, max("startedAt") FROM "Visit"
    WHERE "accountId" = ${accountId} AND device IS NOT NULL GROUP BY device, "accountId"`;
}

/** It runs daily, so it takes whatever would outlive its time before the next run. */
export async function forgetOldDevices(db: Db, now: number): Promise<void> {
  await db.shutOutDevice.deleteMany({ where: { at: { lt: new Date(now + DAY - SIGNALS_KEPT_FOR) } } });
}

interface Comeback {
  /** One of the two is gone, so it is never scored again. */
  readonly pair: ScoredPair & { readonly sealed: true };
  /** All that the new case needs of the old: who the deleted account was. */
  readonly earlier: Evidence;
}

/** Those of the accounts that were opened after such a ruling, are in one of those browsers, and have no flag for it. */
export async function comebacksAmong({ db, now }: Context, accountIds: readonly string[]): Promise<Comeback[]> {
  const rows = await db.$queryRaw<{ goneId: string; id: string; people: unknown }[]>`
    SELECT DISTINCT gone."accountId" AS "goneId", account.id, ruled.evidence -> 'people' AS people
    FROM "Account" account
    JOIN "Signal" shown ON shown."accountId" = account.id
    JOIN "ShutOutDevice" gone ON gone.hash = shown.hash AND gone.at >= ${new Date(now - SIGNALS_KEPT_FOR)}
    JOIN "Ruling" ruling ON ruling.id = gone."rulingId" AND ruling."undoneAt" IS NULL
    JOIN "ModerationCase" ruled ON ruled.id = ruling."caseId"
    WHERE account.id = ANY(${accountIds}::text[])
      AND account."createdAt" BETWEEN ruling.at AND coalesce(ruling.until, 'infinity')
      AND NOT EXISTS (
        SELECT FROM "FlagPair"
        WHERE ("firstId", "secondId") IN ((gone."accountId", account.id), (account.id, gone."accountId")))`;
  return rows.map(({ goneId, id, people }) => {
    const reasons = reasonOf("comeback", 1, { count: 1 });
    const [firstId, secondId] = goneId < id ? [goneId, id] : [id, goneId];
    const score = sumBy(reasons, ({ points }) => points);
    return {
      pair: { firstId, secondId, score, reasons, sealed: true },
      earlier: storedEvidence.parse({ version: 1, people }),
    };
  });
}
