import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { migrationsFolder } from "@/server/database/migrate";
import { missingSql } from "./diff";

const name = process.argv[2];
if (!name || !/^[\w-]{1,100}$/.test(name)) {
  console.error("Usage: npm run db:migration -- NAME (letters, digits, _ and -)");
  process.exit(1);
}

const sql = await missingSql();
const timestamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
const file = path.join(migrationsFolder, `${timestamp}_${name}`, "migration.sql");
await mkdir(path.dirname(file), { recursive: true });
await writeFile(file, sql ?? "");
await writeFile(path.join(migrationsFolder, "migration_lock.toml"), 'provider = "postgresql"\n');
console.log(`Wrote ${path.relative(process.cwd(), file)}${sql ? "" : ", empty because the schema has not changed"}.`);
