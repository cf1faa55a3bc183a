import { stockFrom } from "@/lib/ground/rules/stock";
import { defineHandler, type Db, type Reader } from "@/lib/platform";
import { countWaitingJobs } from "@/lib/platform/jobs/upkeep";
import { toWorld } from "@/lib/platform/rules/timeline";
import { measureLife, rankingsPublished } from "@/lib/rankings";
import { loadFlows } from "./flows";
import { storedCensus, type Totals } from "./rules/census";
import { CENSUS } from "./rules/limits";

/** Each of these reads whole tables. */
const COUNTS: { readonly [Name in keyof Totals]: (reader: Reader) => Promise<Totals[Name]> } = {
  accounts: ({ db }) => db.account.count(),
  waitingJobs: countWaitingJobs,
  async held({ db }) {
    const sums = await db.ledgerBalance.groupBy({ by: ["resource"], _sum: { amount: true } });
    return stockFrom((resource) => Number(sums.find((row) => row.resource === resource)?._sum.amount ?? 0));
  },
  flows: ({ db, now }) => loadFlows(db, now),
  life: measureLife,
};

async function count<Name extends keyof Totals>(reader: Reader, names: readonly Name[]): Promise<Pick<Totals, Name>> {
  const entries = await Promise.all(names.map(async (name) => [name, await COUNTS[name](reader)]));
  return Object.fromEntries(entries) as Pick<Totals, Name>;
}

const isLarge = async (db: Db): Promise<boolean> =>
  (await db.account.count({ take: CENSUS.fromAccounts })) === CENSUS.fromAccounts;

/** Totals of the whole world: as the worker last counted them in a large one, and else as they are now. */
export async function censusOf<Name extends keyof Totals>(
  reader: Reader,
  names: readonly Name[],
): Promise<Pick<Totals, Name> & { countedAt: number | null }> {
  const last = await reader.db.census.findUnique({ where: { id: 1 } });
  const stored: Totals | undefined = storedCensus.safeParse(last?.figures).data;
  if (last && stored) return { ...(stored as Pick<Totals, Name>), countedAt: last.takenAt.getTime() };
  return { ...(await count(reader, names)), countedAt: null };
}

/** It goes with the hourly rankings, which read as much. */
export const takeCensus = defineHandler(rankingsPublished, async ({ db, runtime }) => {
  if (!(await isLarge(db))) return db.$write`DELETE FROM "Census"`;
  // After an outage the job is from long ago, but what it counts is the present.
  const now = runtime.clock.now();
  const present = { db, runtime, now, worldNow: toWorld(runtime.timeline, now) };
  if (await db.census.count({ where: { takenAt: { gt: new Date(now - CENSUS.leastGap) } } })) return;
  const totals = await count(present, ["accounts", "waitingJobs", "held", "flows", "life"]);
  await db.$write`
    INSERT INTO "Census" ("takenAt", figures) VALUES (${new Date(now)}, ${JSON.stringify({ version: 1, ...totals })}::jsonb)
    ON CONFLICT (id) DO UPDATE SET "takenAt" = excluded."takenAt", figures = excluded.figures`;
});
