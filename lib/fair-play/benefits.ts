import type { Context } from "@/lib/platform";
import type { BenefitKind } from "./rules/benefits";
import { askToRescore } from "./signals/rescore";

interface Benefit {
  /** Who lost it, or gave it. */
  readonly fromClubId: string;
  readonly toClubId: string;
  readonly kind: BenefitKind;
  /** Gold and goods, one for one; for a reinforcement, supporters. A conquest or a thrown duel counts even at 0. */
  readonly amount: number;
}

/** Keeps what one person's club gained on another's, as evidence. Computer clubs leave none. */
export async function recordBenefit(context: Context, ...benefits: readonly Benefit[]): Promise<void> {
  if (benefits.length === 0) return;
  const givers = await context.db.$queryRaw<{ accountId: string }[]>`
    WITH people AS (
      SELECT * FROM (
        SELECT benefit.*, (SELECT "accountId" FROM "Club" WHERE id = "fromClubId") AS "accountId",
          (SELECT "accountId" FROM "Club" WHERE id = "toClubId") AS taker
        FROM jsonb_populate_recordset(NULL::"Benefit", ${JSON.stringify(benefits)}::jsonb) benefit) named
      WHERE "accountId" <> taker
    ), kept AS (
      INSERT INTO "Benefit" ("fromClubId", "toClubId", kind, amount, at)
      SELECT "fromClubId", "toClubId", kind, amount, ${new Date(context.now)}::timestamptz FROM people
    )
    SELECT DISTINCT "accountId" FROM people`;
  await askToRescore(
    context,
    givers.map(({ accountId }) => accountId),
  );
}
