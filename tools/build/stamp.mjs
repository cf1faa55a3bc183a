import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "./root.mjs";

function filesIn(source) {
  if (!existsSync(source) || /\.test\.tsx?$/.test(source)) return [];
  if (!statSync(source).isDirectory()) return [source];
  return readdirSync(source).flatMap((name) => filesIn(path.join(source, name)));
}

function fingerprint(sources) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap((source) => filesIn(path.resolve(root, source))).sort()) {
    hash.update(`\0${path.relative(root, file)}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** Runs `make` unless the folder `output` was last made, to the end, from these very sources. */
export async function whenChanged({ output, sources }, make) {
  const stamp = path.resolve(root, output, ".sources");
  const current = fingerprint(sources);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, current);
}
