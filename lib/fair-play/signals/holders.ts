import type { Reader } from "@/lib/platform";
import { HOLDERS } from "../rules/balance";
import type { Holders } from "../rules/scoring/dossier";

/** Who has shown each of these values. Account ids sort by age. */
export async function loadHolders({ db }: Reader, hashes: readonly string[]): Promise<Holders> {
  if (hashes.length === 0) return new Map();
  // Given `hash = wanted`, the planner expects a few rows, and reads and sorts all of a mobile carrier's thousands.
  const rows = await db.$queryRaw<{ hash: string; ids: string | null }[]>`
    SELECT wanted AS hash, (SELECT string_agg("accountId", ' ') FROM (
      SELECT "accountId" FROM "Signal" WHERE hash BETWEEN wanted AND wanted
      ORDER BY hash, "accountId" LIMIT ${HOLDERS.most}) holder) AS ids
    FROM unnest(${[...new Set(hashes)]}::text[]) wanted`;
  return new Map(rows.map(({ hash, ids }) => [hash, ids?.split(" ") ?? []]));
}

/** The holders of each shared address or fingerprint that one of these accounts has just shown for the first time. */
export async function crowdsJoinedBy(reader: Reader, accountIds: readonly string[]): Promise<(readonly string[])[]> {
  const rows = await reader.db.$queryRaw<{ hash: string }[]>`
    SELECT hash FROM unnest(${accountIds}::text[]) arrived,
      LATERAL (SELECT * FROM "Visit" WHERE "accountId" = arrived ORDER BY "startedAt" DESC LIMIT 1) latest,
      unnest(ARRAY[latest.address, latest.fingerprint]) hash
    WHERE hash IS NOT NULL AND (
      SELECT true FROM "Visit" WHERE "accountId" = arrived AND id <> latest.id AND hash IN (address, fingerprint) LIMIT 1
    ) IS NULL`;
  const holders = await loadHolders(
    reader,
    rows.map(({ hash }) => hash),
  );
  return [...holders.values()].filter((ids) => ids.length > 2);
}
