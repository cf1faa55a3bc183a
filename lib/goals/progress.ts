import { storeOf } from "@/lib/ground";
import { firstPlan } from "@/lib/ground/rules/plans";
import { forbid, type Db } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { GOALS, type Goal, type Progress } from "./rules/goals";

const FIRST_LEVELS = sumBy(firstPlan().buildings, ({ level }) => level);

type Row = Record<Goal, boolean> & { readonly claimed: string[]; readonly isShown: boolean };

/**
 * Reads each goal from the records of the feature that it is about, in one statement. So no other command pays for
 * goals, and a club older than the list has credit for what it has done.
 */
export async function loadGoals(db: Db, clubId: string): Promise<{ isShown: boolean; goals: Progress[] }> {
  const [row] = await db.$queryRaw<Row[]>`
    SELECT "showsGoals" AS "isShown",
      ARRAY(SELECT goal FROM "ClaimedGoal" WHERE "clubId" = ${clubId}) AS claimed,
      EXISTS (SELECT FROM "TrainingSession" WHERE "clubId" = ${clubId}) AS training,
      EXISTS (SELECT FROM "Match" WHERE "clubId" = ${clubId} AND "finishedAt" IS NOT NULL) AS friendly,
      EXISTS (SELECT FROM "LedgerEntry"
        WHERE "toAccount" = ${storeOf(clubId)} AND starts_with("fromAccount", 'till:')) AS takings,
      (SELECT coalesce(sum(level) + count("workEndsAt"), 0) FROM "Building" WHERE "groundId" = ${clubId})
        > ${FIRST_LEVELS} AS building,
      coalesce((SELECT "packsOpened" FROM "Collection" WHERE "clubId" = ${clubId}), 0) > (SELECT count(*) FROM "Pack"
        WHERE "clubId" = ${clubId} AND "putAwayAt" IS NULL AND contents IS NOT NULL) AS pack,
      EXISTS (SELECT FROM "Building"
        WHERE "groundId" = ${clubId} AND kind = 'clubhouse' AND (level > 1 OR "workEndsAt" IS NOT NULL)) AS clubhouse,
      EXISTS (SELECT FROM "MarketTrade" WHERE "takerId" = ${clubId})
        OR EXISTS (SELECT FROM "MarketTrade" WHERE "offererId" = ${clubId})
        OR EXISTS (SELECT FROM "TableSeat" JOIN "TradeTable" ON id = "tableId"
          WHERE "clubId" = ${clubId} AND "endedAt" IS NOT NULL AND state->>'isAbandoned' = 'false') AS trade,
      EXISTS (SELECT FROM "Duel" WHERE "attackerId" = ${clubId} AND "settledAt" IS NOT NULL) AS duel,
      EXISTS (SELECT FROM "AllianceMember" WHERE "clubId" = ${clubId}) AS alliance
    FROM "Club" WHERE id = ${clubId} AND "accountId" IS NOT NULL`;
  if (!row) throw forbid("goals.notForComputers");
  return {
    isShown: row.isShown,
    goals: GOALS.map((goal) => ({ goal, state: row.claimed.includes(goal) ? "claimed" : row[goal] ? "met" : "open" })),
  };
}
