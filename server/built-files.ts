import { readFileSync } from "node:fs";
import path from "node:path";
import sirv from "sirv";
import type { Locale, Messages } from "@/messages";
import { packageRoot } from "./paths";
import type { Backends } from "./port/public-port";

const PREFIX = "/_next/static/";
const BUILT = path.join(packageRoot, ".next/static");
const YEAR_IN_SECONDS = 365 * 24 * 3600;

/** Serves a production build's files, compressed beforehand, and tells pages which of them holds the messages. */
export function withBuiltFiles(next: Backends["request"]): Backends["request"] {
  const build = readFileSync(path.join(packageRoot, ".next/BUILD_ID"), "utf8");
  const wordsIn = (locale: Locale): Messages =>
    JSON.parse(readFileSync(path.join(BUILT, build, `${locale}.json`), "utf8"));
  globalThis.bandaWords = { folder: PREFIX + build, messages: { en: wordsIn("en"), es: wordsIn("es") } };
  const serve = sirv(BUILT, { brotli: true, gzip: true, immutable: true, maxAge: YEAR_IN_SECONDS });
  return async (request, response) => {
    if (!request.url?.startsWith(PREFIX)) return next(request, response);
    request.url = request.url.slice(PREFIX.length - 1);
    serve(request, response);
  };
}
