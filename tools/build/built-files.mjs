import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./root.mjs";

const built = path.join(root, ".next/static");

/** Only the scene's page needs the stories, and it brings its own. */
const isShared = (file) => file.endsWith(".json") && file !== "stories.json";

/** A language's messages as a browser gets them: each file under its own name. */
export function wordsOf(locale) {
  const folder = path.join(root, "messages", locale);
  const read = (file) => [path.basename(file, ".json"), JSON.parse(readFileSync(path.join(folder, file), "utf8"))];
  return Object.fromEntries(readdirSync(folder).filter(isShared).map(read));
}

/** One file a language, which a browser fetches once instead of finding it in every page. */
function writeWords() {
  const folder = path.join(built, readFileSync(path.join(root, ".next/BUILD_ID"), "utf8"));
  mkdirSync(folder, { recursive: true });
  for (const entry of readdirSync(path.join(root, "messages"), { withFileTypes: true })) {
    if (entry.isDirectory())
      writeFileSync(path.join(folder, `${entry.name}.json`), JSON.stringify(wordsOf(entry.name)));
  }
}

/** Adds the messages to Next's files, and compresses them all now rather than for each request. */
export function finishBuiltFiles() {
  writeWords();
  for (const file of readdirSync(built, { recursive: true }).filter((name) => /\.(js|css|json)$/.test(name))) {
    writeFileSync(path.join(built, `${file}.gz`), gzipSync(readFileSync(path.join(built, file)), { level: 9 }));
  }
}
