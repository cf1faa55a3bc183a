import type { World } from "./world";

/** Remembers every row and the time. Calling what it returns puts the world back there. */
export async function bookmark(world: World) {
  const { db, now } = world;
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`;
  const [{ script }] = await db.$queryRawUnsafe<{ script: string }[]>(
    `SELECT string_agg(format('DELETE FROM %1$s; INSERT INTO %1$s SELECT * FROM json_populate_recordset(NULL::%1$s, %2$L);', name, rows), '') AS script
     FROM (${tables.map(({ name }) => `SELECT '${name}' AS name, json_agg(stored) AS rows FROM ${name} stored`).join(" UNION ALL ")}) dump`,
  );
  return async () => {
    // As a replica, the database checks no foreign key while the tables are half restored.
    await db.$executeRawUnsafe(
      `DO $rewind$ BEGIN SET LOCAL session_replication_role = replica; ${script} END $rewind$`,
    );
    world.pass(now - world.now);
  };
}
