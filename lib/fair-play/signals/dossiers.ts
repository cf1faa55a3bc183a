import type { Reader } from "@/lib/platform";
import { SIGNALS_KEPT_FOR, VISIT } from "../rules/balance";
import { dossierOf, type Dealing, type Dossier, type Visit } from "../rules/scoring/dossier";

interface Row {
  readonly id: string;
  readonly createdAt: Date;
  readonly householdId: string | null;
  /** A line a visit, newest first. As JSON they would cost twice as much to write, and again to read. */
  readonly visits: string | null;
  readonly dealings: Dealing[] | null;
}

function readVisit(line: string): Visit {
  const [start, end, device, fingerprint, address, network] = line.split(" ");
  return {
    start: Number(start),
    end: Number(end),
    device: device || null,
    fingerprint: fingerprint || null,
    address: address || null,
    network: network || null,
  };
}

/** The dossiers of those of the accounts that exist. */
export async function loadDossiers({ db, now }: Reader, accountIds: readonly string[]): Promise<Map<string, Dossier>> {
  if (accountIds.length === 0) return new Map();
  const since = new Date(now - SIGNALS_KEPT_FOR);
  const rows = await db.$queryRaw<Row[]>`
    SELECT account.id, account."createdAt",
      (SELECT "householdId" FROM "HouseholdMember"
        WHERE "accountId" = account.id AND coalesce("endsAt" > ${new Date(now)}, true)),
      (SELECT string_agg(line, chr(10)) FROM (
        SELECT concat((date_part('epoch', "startedAt") * 1000)::int8, ' ', (date_part('epoch', "endedAt") * 1000)::int8,
          ' ', device, ' ', fingerprint, ' ', address, ' ', network) AS line
        FROM "Visit" WHERE "accountId" = account.id AND "startedAt" >= ${since}
        ORDER BY "startedAt" DESC LIMIT ${VISIT.scored}) visit) AS visits,
      (SELECT json_agg(dealing ORDER BY at) FROM (
        SELECT CASE club.id WHEN "fromClubId" THEN account.id ELSE other."accountId" END AS "fromId",
          CASE club.id WHEN "toClubId" THEN account.id ELSE other."accountId" END AS "toId",
          kind, amount, round(date_part('epoch', at) * 1000) AS at
        FROM "Club" club JOIN "Benefit" ON "fromClubId" = club.id OR "toClubId" = club.id
        JOIN "Club" other ON other.id = CASE club.id WHEN "fromClubId" THEN "toClubId" ELSE "fromClubId" END
        WHERE club."accountId" = account.id AND at >= ${since}) dealing) AS dealings
    FROM "Account" account WHERE account.id = ANY(${accountIds}::text[])`;
  return new Map(
    rows.map(({ id, createdAt, householdId, ...row }) => {
      const visits = row.visits?.split("\n").map(readVisit).reverse() ?? [];
      return [id, dossierOf({ id, createdAt: +createdAt, householdId, visits, dealings: row.dealings ?? [] })];
    }),
  );
}
