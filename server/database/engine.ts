import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { packageRoot } from "../paths";
import { messageOf, PlainError } from "../plain-error";

const DATABASE = "database";
const UNFINISHED = "database-unfinished";
/** Made by the build. Without it a new database takes seconds longer. */
const EMPTY_DATABASE = path.join(packageRoot, "dist/database/empty.tar.gz");
const LAST_WORDS = /\b(?:PANIC|FATAL): +(.*)/;

/** A first start that was cut short leaves half a database and its marker, and is begun again. */
function beginIfNew(): Blob | undefined {
  if (existsSync(UNFINISHED)) rmSync(DATABASE, { recursive: true, force: true });
  if (existsSync(DATABASE)) return undefined;
  writeFileSync(UNFINISHED, "");
  if (existsSync(EMPTY_DATABASE)) return new Blob([readFileSync(EMPTY_DATABASE)], { type: "application/gzip" });
}

/** Opens the database in the working directory, creating it if need be. The process ends if PostgreSQL panics. */
export async function openEngine(): Promise<PGlite> {
  let lastWords: string | undefined;
  function onStderr(line: string): boolean {
    lastWords = LAST_WORDS.exec(line)?.[1] ?? lastWords;
    return false;
  }
  try {
    const database = await PGlite.create(path.resolve(DATABASE), { loadDataDir: beginIfNew(), onStderr });
    rmSync(UNFINISHED, { force: true });
    // After a panic, such as a log that can't be written, only the files can be trusted. PGlite would carry on.
    database.Module.onAbort = (): void => {
      console.error(`The database cannot go on: ${lastWords}`);
      process.exit(1);
    };
    return database;
  } catch (error) {
    throw new PlainError(`Cannot open the database in ${process.cwd()}: ${lastWords ?? messageOf(error)}`);
  }
}
