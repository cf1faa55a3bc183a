import type pg from "pg";
import { askToRescore } from "@/lib/fair-play";
import type { ScoredPair } from "@/lib/fair-play/rules/scoring/score";
import { game } from "@/lib/game";
import { transact } from "@/lib/platform";
import { readConfig } from "@/lib/platform/config";
import { runReadyJobs } from "@/lib/platform/jobs/worker";
import { seededRandom } from "@/lib/platform/rules/random";
import { DAY, MINUTE, realInstant } from "@/lib/platform/rules/time";
import { openRuntime } from "@/lib/platform/runtime";
import { withConnection } from "@/server/database/connection";
import { migrate } from "@/server/database/migrate";
import { createScratchDatabase } from "../../scratch-database";
import { DAYS, type Resident } from "./town";

const RESIDENTS_A_STATEMENT = 1000;
/** The town's last moment. */
const END = DAYS * DAY;

async function store(client: pg.Client, residents: readonly Resident[]): Promise<void> {
  const insert = (table: string, rows: readonly object[]): Promise<unknown> => {
    const columns = Object.keys(rows[0] ?? {})
      .map((column) => `"${column}"`)
      .join();
    const sql = `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::"${table}", $1)`;
    return rows.length > 0 ? client.query(sql, [JSON.stringify(rows)]) : Promise.resolve();
  };
  const looks = {
    town: "Vic",
    managerName: "Coach",
    managerFace: 0,
    kitPattern: "plain",
    kitPrimary: "red",
    kitSecondary: "white",
    kitShorts: "white",
  };
  for (let first = 0; first < residents.length; first += RESIDENTS_A_STATEMENT) {
    const some = residents.slice(first, first + RESIDENTS_A_STATEMENT);
    const since = new Date(0);
    await insert(
      "Account",
      some.map(({ id, createdAt }) => ({ id, name: id, email: id, createdAt: new Date(createdAt) })),
    );
    await insert(
      "Club",
      some.map(({ id }) => ({ ...looks, id, accountId: id, name: id, nameKey: id, foundedAt: since })),
    );
    await insert(
      "HouseholdMember",
      some.flatMap(({ id, householdId }) => (householdId ? { accountId: id, householdId, since } : [])),
    );
    await insert(
      "Visit",
      some.flatMap(({ id, visits }) =>
        visits.map(({ start, end, ...signals }) => ({
          ...signals,
          accountId: id,
          startedAt: new Date(start),
          endedAt: new Date(end),
        })),
      ),
    );
    await insert(
      "Benefit",
      some.flatMap(({ id, dealings }) =>
        dealings.flatMap(({ fromId, toId, kind, amount, at }) =>
          fromId === id ? { fromClubId: id, toClubId: toId, kind, amount, at: new Date(at) } : [],
        ),
      ),
    );
  }
  await client.query(`
    INSERT INTO "Signal" (hash, "accountId", at)
    SELECT hash, "accountId", max("startedAt") FROM "Visit", unnest(ARRAY[device, fingerprint, address, network]) hash
    WHERE hash IS NOT NULL GROUP BY 1, 2`);
  // As autovacuum would have, in a world that took a month to fill.
  await client.query("VACUUM ANALYZE");
}

/** Stores a population in a scratch database, and times the game's own job as it scores everyone and opens the cases. */
export async function scoreStored(
  server: string,
  residents: readonly Resident[],
): Promise<{ seconds: number; flags: Pick<ScoredPair, "firstId" | "secondId" | "score">[] }> {
  const { url: databaseUrl, drop } = await createScratchDatabase(server);
  let now = END - MINUTE;
  try {
    await migrate(databaseUrl);
    await withConnection(databaseUrl, (client) => store(client, residents));
    const clock = { now: () => realInstant(now) };
    const runtime = await openRuntime({
      config: readConfig({ LOG_LEVEL: "error" }),
      databaseUrl,
      game,
      clock,
      threadFile: "",
    });
    try {
      // In the town's order, families and cheats would queue side by side.
      const queue = seededRandom("flags", "queue").shuffle(residents.map(({ id }) => id));
      await transact(runtime, [], (context) => askToRescore(context, queue));
      now = END;
      const start = performance.now();
      while ((await runReadyJobs(runtime)) > 0);
      const seconds = (performance.now() - start) / 1000;
      if (await runtime.db.rescore.count()) throw new Error("Some accounts were not scored");
      return { seconds, flags: await runtime.db.flagPair.findMany() };
    } finally {
      await runtime.close();
    }
  } finally {
    await drop();
  }
}
