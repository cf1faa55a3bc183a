import pg from "pg";
import { withConnection } from "../database/connection";
import { applyMigrations, knownMigrations } from "../database/migrate";
import { messageOf, PlainError } from "../plain-error";
import { holdsWorld, PLAIN_TEXT, tablesOf } from "./catalogue";
import type { Batch } from "./format";
import type { Backup } from "./read";

const { escapeIdentifier: quoted } = pg;

async function clear(client: pg.Client): Promise<void> {
  if (!(await holdsWorld(client))) {
    if ((await tablesOf(client)).size === 0) return;
    throw new PlainError("That database holds tables but no world, so it was left alone. Give Banda an empty one.");
  }
  const { rows } = await client.query<{ schema: string }>("SELECT current_schema() AS schema");
  const schema = quoted(rows[0]?.schema ?? "public");
  await client.query(`DROP SCHEMA ${schema} CASCADE; CREATE SCHEMA ${schema}`);
}

/** Lets rows arrive in any order. Gives back the statements that put the keys back, which checks every row. */
async function dropForeignKeys(client: pg.Client): Promise<string> {
  const { rows } = await client.query<{ dropping: string; adding: string }>(`
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I;', conrelid::regclass, conname) AS dropping,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s;', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS adding
    FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`);
  await client.query(rows.map(({ dropping }) => dropping).join(""));
  return rows.map(({ adding }) => adding).join("");
}

async function insert(
  client: pg.Client,
  { table, columns, rows }: Batch,
  types: Record<string, string> = {},
): Promise<void> {
  const values = columns.map(
    (column, index) => `(row ->> ${index})::${Object.hasOwn(types, column) ? types[column] : "text"}`,
  );
  await client.query(
    `INSERT INTO ${quoted(table)} (${columns.map(quoted).join(", ")})
     SELECT ${values.join(", ")} FROM json_array_elements($1) AS batch(row)`,
    [JSON.stringify(rows)],
  );
}

async function fill(client: pg.Client, { records }: Backup): Promise<void> {
  const tables = await tablesOf(client);
  const addForeignKeys = await dropForeignKeys(client);
  // Some migrations add rows, which the backup holds as they have since become.
  await client.query([...tables.keys()].map((table) => `DELETE FROM ${quoted(table)};`).join(""));
  for await (const one of records) {
    if ("rows" in one) await insert(client, one, tables.get(one.table));
    else {
      const sequences = JSON.stringify(one.sequences);
      await client.query("SELECT setval(quote_ident(key), value::bigint) FROM json_each_text($1)", [sequences]);
    }
  }
  await client.query(addForeignKeys);
}

/** Replaces the database's world with the backup's and brings it up to date, all in one transaction. */
export async function restoreBackup(databaseUrl: string, backup: Backup): Promise<void> {
  const schema = knownMigrations(backup.migrations, "The backup");
  await withConnection(databaseUrl, async (client) => {
    try {
      await client.query(`BEGIN; ${PLAIN_TEXT}`);
      await clear(client);
      await applyMigrations(client, schema);
      await fill(client, backup);
      await applyMigrations(client);
      await client.query("COMMIT");
    } catch (error) {
      throw new PlainError(`${messageOf(error).replace(/\.$/, "")}. Nothing was changed.`);
    }
    await client.query("ANALYZE");
  });
}
