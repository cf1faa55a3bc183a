import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { migrationsFolder, readMigrations } from "@/server/database/migrate";
import { packageRoot } from "@/server/paths";

const schemaFolder = path.join(packageRoot, "prisma", "schema");
const DIFFERENT = 2;

/** The SQL that takes a database from the last migration to the schema, or nothing if they agree. */
export async function missingSql(schema = schemaFolder, migrations = migrationsFolder): Promise<string | undefined> {
  const database = await PGlite.create();
  try {
    for (const { sql } of readMigrations(migrations)) await database.exec(sql);
    const files = await readSchema(schema);
    const engine = await openEngine(database, files);
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: schema },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === DIFFERENT ? `${stdout?.trim()}\n` : undefined;
  } finally {
    await database.close();
  }
}

async function readSchema(folder: string): Promise<bindings.SchemaContainer[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith(".prisma")).sort();
  return Promise.all(
    names.map(async (name) => ({ path: name, content: await readFile(path.join(folder, name), "utf8") })),
  );
}

/** Prisma's schema engine as WebAssembly, which unlike the native one needs no download. */
async function openEngine(database: PGlite, files: bindings.SchemaContainer[]): Promise<bindings.SchemaEngine> {
  const wasm = await readFile(path.join(packageRoot, "node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm"));
  const imports = { "./schema_engine_bg.js": bindings as unknown as WebAssembly.ModuleImports };
  const { instance } = await WebAssembly.instantiate(wasm, imports);
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();

  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database));
  const datamodels = files.map((file): [string, string] => [file.path, file.content]);
  return bindings.SchemaEngine.new({ datamodels }, () => undefined, adapter);
}
