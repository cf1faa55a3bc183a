import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./root.mjs";

const built = path.join(root, ".next/static");

/** One file a language, which a browser fetches once instead of finding it in every page. */
function writeWords() {
  const folder = path.join(built, readFileSync(path.join(root, ".next/BUILD_ID"), "utf8"));
  mkdirSync(folder, { recursive: true });
  const languages = readdirSync(path.join(root, "messages"), { withFileTypes: true }).filter((one) =>
    one.isDirectory(),
  );
  for (const { name: locale } of languages) {
    const files = readdirSync(path.join(root, "messages", locale)).filter((file) => file.endsWith(".json"));
    const read = (file) => JSON.parse(readFileSync(path.join(root, "messages", locale, file), "utf8"));
    const words = Object.fromEntries(files.map((file) => [path.basename(file, ".json"), read(file)]));
    writeFileSync(path.join(folder, `${locale}.json`), JSON.stringify(words));
  }
}

/** Adds the messages to Next's files, and compresses them all now rather than for each request. */
export function finishBuiltFiles() {
  writeWords();
  for (const file of readdirSync(built, { recursive: true }).filter((name) => /\.(js|css|json)$/.test(name))) {
    writeFileSync(path.join(built, `${file}.gz`), gzipSync(readFileSync(path.join(built, file)), { level: 9 }));
  }
}
