import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { root } from "./root.mjs";

/** The best takes twice as long to save another fiftieth, which is worth it only for what every page loads. */
const QUALITY = { shared: 11, other: 10 };

const built = path.join(root, ".next/static");

/** Only the scene's page needs the stories, and it brings its own. */
const isShared = (file) => file.endsWith(".json") && file !== "stories.json";

/** A language's messages as a browser gets them: each file under its own name. */
export function wordsOf(locale) {
  const folder = path.join(root, "messages", locale);
  const read = (file) => [path.basename(file, ".json"), JSON.parse(readFileSync(path.join(folder, file), "utf8"))];
  return Object.fromEntries(readdirSync(folder).filter(isShared).map(read));
}

/** One file a language, parsed already, which a browser fetches once instead of finding it in every page. */
async function writeWords() {
  const { default: compile } = await import("icu-minify/compile");
  const parsed = (words) =>
    typeof words === "string"
      ? compile(words)
      : Object.fromEntries(Object.entries(words).map(([key, inner]) => [key, parsed(inner)]));
  const folder = path.join(built, readFileSync(path.join(root, ".next/BUILD_ID"), "utf8"));
  mkdirSync(folder, { recursive: true });
  for (const entry of readdirSync(path.join(root, "messages"), { withFileTypes: true })) {
    if (entry.isDirectory())
      writeFileSync(path.join(folder, `${entry.name}.json`), JSON.stringify(parsed(wordsOf(entry.name))));
  }
}

async function compress(file, quality) {
  const bytes = readFileSync(file);
  writeFileSync(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  writeFileSync(
    `${file}.br`,
    await promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }),
  );
}

/** Adds the messages to Next's files, and compresses them all now rather than for each request. */
export async function finishBuiltFiles() {
  await writeWords();
  const files = readdirSync(built, { recursive: true }).filter((name) => /\.(js|css|json)$/.test(name));
  const { rootMainFiles } = JSON.parse(readFileSync(path.join(root, ".next/build-manifest.json"), "utf8"));
  const shared = rootMainFiles.map((file) => path.relative("static", file));
  const qualityOf = (file) => (shared.includes(file) ? QUALITY.shared : QUALITY.other);
  await Promise.all(files.map((file) => compress(path.join(built, file), qualityOf(file))));
}
