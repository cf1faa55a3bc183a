import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import pg from "pg";
import { withConnection } from "../database/connection";
import { appliedMigrations } from "../database/migrate";
import { messageOf, PlainError } from "../plain-error";
import { PLAIN_TEXT, tablesOf } from "./catalogue";
import { BACKUP_VERSION, type Batch, type End, type Header } from "./format";

const ROWS_A_BATCH = 500;
const OWNER_ONLY = 0o600;

async function* batchesOf(client: pg.Client, table: string, columns: string[]): AsyncGenerator<Batch> {
  const asText = columns.map((column) => `${pg.escapeIdentifier(column)}::text`).join(", ");
  await client.query(`DECLARE backup NO SCROLL CURSOR FOR SELECT ${asText} FROM ${pg.escapeIdentifier(table)}`);
  for (;;) {
    const { rows } = await client.query({ text: `FETCH ${ROWS_A_BATCH} FROM backup`, rowMode: "array" });
    if (rows.length > 0) yield { table, columns, rows };
    if (rows.length < ROWS_A_BATCH) break;
  }
  await client.query("CLOSE backup");
}

/** One snapshot of the whole world, however much is played meanwhile. */
async function* recordsOf(client: pg.Client): AsyncGenerator<Header | Batch | End> {
  await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PLAIN_TEXT}`);
  const migrations = await appliedMigrations(client);
  yield { format: "banda-backup", version: BACKUP_VERSION, madeAt: new Date().toISOString(), migrations };
  let rowsInAll = 0;
  for (const [table, types] of await tablesOf(client)) {
    for await (const batch of batchesOf(client, table, Object.keys(types))) {
      rowsInAll += batch.rows.length;
      yield batch;
    }
  }
  const { rows } = await client.query<{ name: string; value: string }>(
    `SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
  );
  await client.query("COMMIT");
  yield { rowsInAll, sequences: Object.fromEntries(rows.map(({ name, value }) => [name, value])) };
}

async function* asLines(records: AsyncIterable<object>): AsyncGenerator<string> {
  for await (const one of records) yield `${JSON.stringify(one)}\n`;
}

/** The file gets its name only once it is whole and on the disk, so an older backup is never lost to half a new one. */
export async function writeBackup(databaseUrl: string, file: string): Promise<void> {
  const unfinished = `${file}.unfinished`;
  try {
    await withConnection(databaseUrl, (client) =>
      pipeline(
        asLines(recordsOf(client)),
        createGzip(),
        createWriteStream(unfinished, { mode: OWNER_ONLY, flush: true }),
      ),
    );
    await rename(unfinished, file);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => undefined);
    throw new PlainError(`No backup was written to ${file}: ${messageOf(error)}`);
  }
}
