// Creating a database takes PGlite seconds, and copying one a moment. So the build makes the one that new worlds copy.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";

const [, , folder] = process.argv;
const database = await PGlite.create();
const archive = await database.dumpDataDir("gzip");
await database.close();
mkdirSync(folder, { recursive: true });
writeFileSync(path.join(folder, "empty.tar.gz"), Buffer.from(await archive.arrayBuffer()));
