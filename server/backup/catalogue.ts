import type pg from "pg";

/** Dates and floats are then printed and read alike on every server. */
export const PLAIN_TEXT = "SET LOCAL datestyle = ISO; SET LOCAL timezone = UTC; SET LOCAL extra_float_digits = 1";

/** The world's tables, each with the type of each of its columns. */
export async function tablesOf(client: pg.Client): Promise<Map<string, Record<string, string>>> {
  const { rows } = await client.query<{ name: string; types: Record<string, string> }>(`
    SELECT relname AS name, json_object_agg(attname, format_type(atttypid, atttypmod) ORDER BY attname) AS types
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
    WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname <> '_prisma_migrations'
    GROUP BY relname ORDER BY relname`);
  return new Map(rows.map(({ name, types }) => [name, types]));
}

export async function holdsWorld(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ found: boolean }>(`SELECT to_regclass('"World"') IS NOT NULL AS found`);
  return rows[0]?.found ?? false;
}
