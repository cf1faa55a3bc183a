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
export async function recordBenefit(context: Context, { fromClubId, toClubId, kind, amount }: Benefit): Promise<void> {
  const givers = await context.db.$queryRaw<{ accountId: string }[]>`
    WITH people AS (
      SELECT giver."accountId" FROM "Club" giver, "Club" taker
      WHERE giver.id = ${fromClubId} AND taker.id = ${toClubId} AND giver."accountId" <> taker."accountId"
    ), kept AS (
      INSERT INTO "Benefit" ("fromClubId", "toClubId", kind, amount, at)
      SELECT ${fromClubId}, ${toClubId}, ${kind}, ${amount}::float8, ${new Date(context.now)}::timestamptz FROM people
    )
    SELECT * FROM people`;
  await askToRescore(
    context,
    givers.map(({ accountId }) => accountId),
  );
}
