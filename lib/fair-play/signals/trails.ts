import type { Reader } from "@/lib/platform";
import { HOUR } from "@/lib/platform/rules/time";
import { CREATED_TOGETHER_WITHIN, HANDOVER_WITHIN, HOLDERS } from "../rules/balance";
import type { Traced, Trail } from "../rules/scoring/partners";

/** Longer visits are not looked at, which keeps the search to a slice of the index. */
const LONGEST_TRACED = 2 * HOUR;

/** Where each trail leads, by its account. */
export async function followTrails({ db }: Reader, trails: readonly Trail[]): Promise<Map<string, Traced>> {
  if (trails.length === 0) return new Map();
  const sought = trails.map(({ accountId, fingerprint, createdAt, arrivals }) => ({
    id: accountId,
    print: fingerprint,
    createdFrom: new Date(createdAt - CREATED_TOGETHER_WITHIN),
    createdTo: new Date(createdAt + CREATED_TOGETHER_WITHIN),
    arrivals: arrivals.map((start) => new Date(start)),
  }));
  const rows = await db.$queryRaw<(Traced & { id: string })[]>`
    SELECT trail.id,
      to_json(ARRAY(
        SELECT "accountId" FROM unnest(arrivals) arrival, LATERAL (
          SELECT "accountId" FROM "Visit"
          WHERE fingerprint = print AND "accountId" <> trail.id
            AND "startedAt" BETWEEN arrival - ${LONGEST_TRACED}::float8 * interval '1 ms' AND arrival
            AND "endedAt" BETWEEN arrival - ${HANDOVER_WITHIN}::float8 * interval '1 ms' AND arrival
          ORDER BY "endedAt" DESC LIMIT ${HOLDERS.most}) earlier)) AS forerunners,
      to_json(ARRAY(
        SELECT account.id FROM "Account" account
        WHERE "createdAt" BETWEEN "createdFrom" AND "createdTo"
          AND (SELECT true FROM "Signal" WHERE hash = print AND "accountId" = account.id)
        ORDER BY "createdAt" LIMIT ${HOLDERS.crowd})) AS contemporaries
    FROM jsonb_to_recordset(${JSON.stringify(sought)}::jsonb)
      AS trail(id text, print text, "createdFrom" timestamptz, "createdTo" timestamptz, arrivals timestamptz[])`;
  return new Map(rows.map(({ id, ...traced }) => [id, traced]));
}
