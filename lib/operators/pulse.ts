import type { Reader } from "@/lib/platform";
import { queueHealth, type QueueHealth } from "@/lib/platform/jobs/upkeep";
import { censusOf } from "./census";

interface Counts {
  readonly accounts: number;
  /** When the accounts and the waiting jobs were counted, if not now. */
  readonly countedAt: number | null;
  readonly clubsOnline: number;
  /** As each sidecar last reported, when it renewed its lease, and at least one for each club online. */
  readonly connections: number;
  readonly tables: number;
  /** Career matches that are open for a coach who is online. */
  readonly matches: number;
}

/** What is going on in the whole world, over all its processes. */
export async function takePulse(reader: Reader): Promise<Counts & { queue: QueueHealth & { waiting: number } }> {
  const { db } = reader;
  const [online] = await db.$queryRaw<{ clubs: number; matches: number }[]>`
    SELECT count(*)::int AS clubs,
      count(*) FILTER (WHERE EXISTS (SELECT FROM "Match" WHERE "clubId" = online AND "finishedAt" IS NULL))::int AS matches
    FROM (SELECT DISTINCT "clubId" AS online FROM "Presence") presence`;
  const { _sum: reported } = await db.sidecar.aggregate({ _sum: { sockets: true } });
  const { accounts, waitingJobs, countedAt } = await censusOf(reader, ["accounts", "waitingJobs"]);
  return {
    accounts,
    countedAt,
    clubsOnline: online?.clubs ?? 0,
    connections: Math.max(reported.sockets ?? 0, online?.clubs ?? 0),
    tables: await db.tradeTable.count({ where: { endedAt: null } }),
    matches: online?.matches ?? 0,
    queue: { ...(await queueHealth(reader)), waiting: waitingJobs },
  };
}
