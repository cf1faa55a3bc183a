import { createHash, randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type pg from "pg";
import { packageRoot } from "../paths";
import { messageOf, PlainError } from "../plain-error";
import { withConnection } from "./connection";

export const migrationsFolder = path.join(packageRoot, "prisma", "migrations");

/** The key Prisma's own `migrate deploy` locks, so the two never overlap either. */
const MIGRATION_LOCK = 72707369;

const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" VARCHAR(36) PRIMARY KEY,
  "checksum" VARCHAR(64) NOT NULL,
  "finished_at" TIMESTAMPTZ,
  "migration_name" VARCHAR(255) NOT NULL,
  "logs" TEXT,
  "rolled_back_at" TIMESTAMPTZ,
  "started_at" TIMESTAMPTZ NOT NULL DEFAULT now(),
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0
)`;

interface Applied {
  name: string;
  checksum: string;
}

interface Migration extends Applied {
  sql: string;
}

/**
 * Applies the migrations the database lacks, all or none, and returns their names.
 * Processes that start together take turns, and the later ones find nothing to do.
 */
export function migrate(databaseUrl: string, folder = migrationsFolder): Promise<string[]> {
  return withConnection(databaseUrl, async (client) => {
    await client.query("BEGIN");
    const applied = await applyMigrations(client, readMigrations(folder));
    await client.query("COMMIT");
    return applied;
  });
}

/** The same inside the caller's transaction. */
export async function applyMigrations(client: pg.Client, known = readMigrations(migrationsFolder)): Promise<string[]> {
  await client.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
  await client.query(CREATE_HISTORY);
  const pending = await pendingMigrations(client, known);
  for (const migration of pending) await apply(client, migration);
  return pending.map(({ name }) => name);
}

/** Whether a database that holds a world lacks some migration. */
export async function isBehind(client: pg.Client): Promise<boolean> {
  return (await pendingMigrations(client, readMigrations(migrationsFolder))).length > 0;
}

export function readMigrations(folder: string): Migration[] {
  if (!existsSync(folder)) return [];
  const fileOf = (name: string): string => path.join(folder, name, "migration.sql");
  return readdirSync(folder)
    .filter((name) => existsSync(fileOf(name)))
    .sort()
    .map((name) => {
      // Git may check a file out with either line ending.
      const sql = readFileSync(fileOf(name), "utf8").replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}

export async function appliedMigrations(client: pg.Client): Promise<Applied[]> {
  const { rows } = await client.query<Applied>(
    `SELECT migration_name AS name, checksum FROM "_prisma_migrations"
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY finished_at, migration_name`,
  );
  return rows;
}

/** The migrations that a database or a backup says it has, unless this program lacks one or has another by its name. */
export function knownMigrations(
  applied: readonly Applied[],
  holder: string,
  known = readMigrations(migrationsFolder),
): Migration[] {
  return applied.map(({ name, checksum }) => {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) {
      throw new PlainError(`${holder} is from a newer Banda: it has the migration ${name}. Update Banda to use it.`);
    }
    if (migration.checksum !== checksum) {
      throw new PlainError(`The migration ${name} was edited after it was applied. Restore it and add a new one.`);
    }
    return migration;
  });
}

async function pendingMigrations(client: pg.Client, known: Migration[]): Promise<Migration[]> {
  const applied = knownMigrations(await appliedMigrations(client), "The database", known);
  return known.filter((migration) => !applied.includes(migration));
}

async function apply(client: pg.Client, { name, sql, checksum }: Migration): Promise<void> {
  await client.query(sql).catch((error: unknown) => {
    throw new PlainError(`The migration ${name} failed, and the database is unchanged: ${messageOf(error)}`);
  });
  await client.query(
    `INSERT INTO "_prisma_migrations" (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), checksum, name],
  );
}
