/** @module-tag both */
import { afterEach, describe, expect, inject, test } from "vitest";
import { temporaryFolder } from "@/test/temporary-folder";
import { withConnection } from "./connection";
import { migrate, readMigrations, migrationsFolder } from "./migrate";

const url = inject("databaseUrl");
const query = async (sql: string) => (await withConnection(url, (client) => client.query(sql))).rows;

/** The game's own migrations, which the test database already has, followed by `later` ones. */
function migrationsWith(later: Record<string, string>) {
  const all = [...readMigrations(migrationsFolder).map(({ name, sql }) => [name, sql]), ...Object.entries(later)];
  return temporaryFolder(Object.fromEntries(all.map(([name, sql]) => [`${name}/migration.sql`, sql])));
}

const first = { z1_ball: "CREATE TABLE ball (size int);" };
const second = { z2_fill: "INSERT INTO ball VALUES (5);" };

describe("migrating", () => {
  afterEach(() => query("DROP TABLE IF EXISTS ball; DELETE FROM _prisma_migrations WHERE migration_name LIKE 'z%'"));

  test("only what is missing is applied", async () => {
    expect(await migrate(url, migrationsWith(first))).toEqual(["z1_ball"]);
    expect(await migrate(url, migrationsWith({ ...first, ...second }))).toEqual(["z2_fill"]);
    expect(await migrate(url, migrationsWith({ ...first, ...second }))).toEqual([]);
  });

  test("five servers that start together apply each migration once", async () => {
    const folder = migrationsWith({ ...first, ...second });
    const applied = await Promise.all(Array.from({ length: 5 }, () => migrate(url, folder)));
    expect(applied.flat()).toEqual(["z1_ball", "z2_fill"]);
    expect(await query("SELECT size FROM ball")).toEqual([{ size: 5 }]);
  });

  test("a migration that fails is named and leaves nothing behind", async () => {
    await expect(migrate(url, migrationsWith({ ...first, z2_bad: "SELECT 1/0;" }))).rejects.toThrow(/z2_bad failed/);
    expect(await query("SELECT to_regclass('ball') AS ball")).toEqual([{ ball: null }]);
  });

  test("a database from a newer version is refused", async () => {
    await migrate(url, migrationsWith(first));
    await expect(migrate(url)).rejects.toThrow(/newer Banda.*z1_ball/);
  });

  test("an edited migration is refused", async () => {
    await migrate(url, migrationsWith(first));
    await expect(migrate(url, migrationsWith({ z1_ball: "SELECT 1;" }))).rejects.toThrow(/z1_ball was edited/);
  });
});
