import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "@/server/paths";

const WRITE = /\bdb\.(\w+)\.(?:create|update|upsert|delete)|(?:INSERT INTO|UPDATE|DELETE FROM) "(\w+)"/g;

test("each table is written by one feature", () => {
  const lib = path.join(packageRoot, "lib");
  const sources = readdirSync(lib, { recursive: true, encoding: "utf8" }).filter(
    (file) => file.endsWith(".ts") && !file.endsWith(".test.ts") && !file.includes("generated"),
  );
  const writers: Record<string, string[]> = {};
  for (const file of sources) {
    for (const [, model, table = model] of readFileSync(path.join(lib, file), "utf8").matchAll(WRITE)) {
      const name = table.toLowerCase();
      writers[name] = [...new Set([...(writers[name] ?? []), file.split(path.sep)[0]])];
    }
  }
  // One that only Prisma's calls write, and one that only SQL does.
  expect(writers).toMatchObject({ shield: ["duels"], looting: ["duels"] });
  expect(Object.entries(writers).filter(([, features]) => features.length > 1)).toEqual([]);
});
