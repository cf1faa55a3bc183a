import type { Reader } from "@/lib/platform";
import { HOUR } from "@/lib/platform/rules/time";
import { HANDOVER_WITHIN, HOLDERS, SIGNALS_KEPT_FOR, VISIT } from "../rules/balance";
import {
  dossierOf,
  SIGNAL_KINDS,
  type Dealing,
  type Dossier,
  type Holders,
  type Visit,
} from "../rules/scoring/dossier";
import { arrivalsToTrace } from "../rules/scoring/partners";

interface Row {
  readonly id: string;
  readonly createdAt: Date;
  readonly householdId: string | null;
  readonly visits: Visit[] | null;
  readonly dealings: Dealing[] | null;
}

/** Longer visits are not looked at when tracing, which keeps the search to a slice of the index. */
const LONGEST_TRACED = 2 * HOUR;

/** The dossiers of those of the accounts that exist. */
export async function loadDossiers({ db, now }: Reader, accountIds: readonly string[]): Promise<Map<string, Dossier>> {
  if (accountIds.length === 0) return new Map();
  const since = new Date(now - SIGNALS_KEPT_FOR);
  const rows = await db.$queryRaw<Row[]>`
    SELECT account.id, account."createdAt", member."householdId",
      (SELECT json_agg(visit ORDER BY start) FROM (
        SELECT round(date_part('epoch', "startedAt") * 1000) AS start, round(date_part('epoch', "endedAt") * 1000) AS "end",
          device, fingerprint, address, network
        FROM "Visit" WHERE "accountId" = account.id AND "startedAt" >= ${since}
        ORDER BY "startedAt" DESC LIMIT ${VISIT.scored}) visit) AS visits,
      (SELECT json_agg(dealing ORDER BY at) FROM (
        SELECT giver."accountId" AS "fromId", taker."accountId" AS "toId", kind, amount,
          round(date_part('epoch', at) * 1000) AS at
        FROM "Benefit" JOIN "Club" giver ON giver.id = "fromClubId" JOIN "Club" taker ON taker.id = "toClubId"
        WHERE ("fromClubId" = club.id OR "toClubId" = club.id) AND at >= ${since}) dealing) AS dealings
    FROM "Account" account
    LEFT JOIN "Club" club ON club."accountId" = account.id
    LEFT JOIN "HouseholdMember" member
      ON member."accountId" = account.id AND coalesce(member."endsAt" > ${new Date(now)}, true)
    WHERE account.id = ANY(${accountIds}::text[])`;
  return new Map(
    rows.map(({ id, createdAt, householdId, visits, dealings }) => [
      id,
      dossierOf({ id, createdAt: +createdAt, householdId, visits: visits ?? [], dealings: dealings ?? [] }),
    ]),
  );
}

/** Who else has shown each value of these dossiers. Account ids sort by age. */
export async function loadHolders({ db, now }: Reader, dossiers: readonly Dossier[]): Promise<Holders> {
  const hashes = dossiers.flatMap(({ tallies }) => SIGNAL_KINDS.flatMap((kind) => [...tallies[kind].byValue.keys()]));
  const rows = await db.$queryRaw<{ hash: string; accountIds: string[] }[]>`
    SELECT wanted AS hash, to_json(ARRAY(
      SELECT "accountId" FROM "Signal" WHERE hash = wanted AND at >= ${new Date(now - SIGNALS_KEPT_FOR)}
      ORDER BY "accountId" LIMIT ${HOLDERS.most})) AS "accountIds"
    FROM unnest(${[...new Set(hashes)]}::text[]) wanted`;
  return new Map(rows.map(({ hash, accountIds }) => [hash, accountIds]));
}

/** By account: for each of its traced arrivals, whoever had left with that fingerprint minutes before. */
export async function loadForerunners({ db }: Reader, dossiers: readonly Dossier[]): Promise<Map<string, string[]>> {
  const arrivals = dossiers.flatMap(arrivalsToTrace).map(({ start, ...arrival }) => ({
    ...arrival,
    start: new Date(start),
    leftFrom: new Date(start - HANDOVER_WITHIN),
    cameFrom: new Date(start - LONGEST_TRACED),
  }));
  if (arrivals.length === 0) return new Map();
  const rows = await db.$queryRaw<{ accountId: string; ids: string[] }[]>`
    SELECT arrival."accountId", json_agg(earlier.id) AS ids
    FROM jsonb_to_recordset(${JSON.stringify(arrivals)}::jsonb)
      AS arrival("accountId" text, fingerprint text, start timestamptz, "leftFrom" timestamptz, "cameFrom" timestamptz),
      LATERAL (
        SELECT "accountId" AS id FROM "Visit"
        WHERE "startedAt" BETWEEN "cameFrom" AND start AND "endedAt" BETWEEN "leftFrom" AND start
          AND fingerprint = arrival.fingerprint
        LIMIT ${HOLDERS.most}) earlier
    GROUP BY 1`;
  return new Map(rows.map(({ accountId, ids }) => [accountId, ids]));
}
