import type { IncomingMessage } from "node:http";

/** Few kinds, and never the path itself, which a stranger could vary without end. */
export function requestKind({ url = "", method }: IncomingMessage): "command" | "query" | "asset" | "page" {
  if (method === "POST") return "command";
  if (url.startsWith("/api/")) return "query";
  return url.startsWith("/_next/") || /^[^?]*\.\w+($|\?)/.test(url) ? "asset" : "page";
}
