import { householdsOf } from "@/lib/fair-play";
import { forbid, refresh, type Context, type Reader } from "@/lib/platform";
import { INTEREST_LASTS } from "../rules/balance";
import { standingOf, type Interest, type Matter, type Moderator } from "../rules/interest";

export interface Judge {
  readonly id: string;
  readonly name: string;
  readonly interest: Interest;
  readonly mayAct: boolean;
}

/** Those who are shut out can't take a case, so nobody stands aside for them. */
async function loadModerators(reader: Reader): Promise<Moderator[]> {
  const { db, now, worldNow } = reader;
  const rows = await db.$queryRaw<Omit<Moderator, "housemateIds">[]>`
    SELECT account.id, account.name,
      array_remove(own."allianceId" || ARRAY(
        SELECT "allianceId" FROM "AllianceDeparture" WHERE "clubId" = club.id AND at > ${worldNow - INTEREST_LASTS}::float8
      ), NULL) AS "allianceIds",
      ARRAY(
        SELECT "accountId" FROM "AllianceMember" member JOIN "Club" comrade ON comrade.id = member."clubId"
        WHERE member."allianceId" = own."allianceId" AND "accountId" IS NOT NULL) AS "comradeIds"
    FROM "Account" account
    LEFT JOIN "Club" club ON club."accountId" = account.id LEFT JOIN "AllianceMember" own ON own."clubId" = club.id
    WHERE account.role IS NOT NULL AND ("lockReason" IS NULL OR "lockedUntil" <= ${new Date(now)})`;
  const members = await householdsOf(
    reader,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => {
    const home = members.find(({ accountId }) => accountId === row.id)?.householdId;
    return {
      ...row,
      housemateIds: members.flatMap(({ accountId, householdId }) => (householdId === home ? accountId : [])),
    };
  });
}

/** How one moderator stands towards any matter. */
export async function loadJudge(reader: Reader, accountId: string): Promise<(matter: Matter) => Judge> {
  const all = await loadModerators(reader);
  const own = all.find(({ id }) => id === accountId);
  if (!own) throw forbid("account.notModerator");
  return (matter) => ({ id: own.id, name: own.name, ...standingOf(own, all, matter) });
}

export async function requireJudge(reader: Reader, accountId: string, matter: Matter): Promise<Judge> {
  const judge = (await loadJudge(reader, accountId))(matter);
  if (!judge.mayAct) throw forbid("moderation.interested", { interest: String(judge.interest) });
  return judge;
}

export async function refreshDesk(context: Context): Promise<void> {
  const moderators = await context.db.account.findMany({ where: { role: { not: null } }, select: { id: true } });
  context.tell(
    moderators.map(({ id }) => id),
    refresh,
    { queries: ["moderation"] },
  );
}
