import type { IncomingMessage, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { MAX_BODY_BYTES } from "@/lib/platform/http/request";
import { toHeaders } from "./request";

const COMPRESS_FROM_BYTES = 2048;
const compress = promisify(gzip);

/** Keeps just enough for the handler to see that a body is too large, and lets the rest go by. */
async function bodyOf(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
    size += chunk.length;
  }
  return Buffer.concat(chunks);
}

/** Answers one of Node's requests with a handler that takes a `Request` and gives a `Response`. */
export async function answerWith(
  handler: (request: Request) => Promise<Response>,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
): Promise<void> {
  // Any other method is refused all the same, and `Request` won't be built with some of them.
  const method =
    incoming.method === "POST" || incoming.method === "GET"
      ? incoming.method
      : incoming.method === "HEAD"
        ? "GET"
        : "PUT";
  const body = method === "POST" ? await bodyOf(incoming).catch(() => null) : undefined;
  if (body === null) return void outgoing.destroy();
  const answer = await handler(
    new Request(`http://banda${incoming.url}`, { method, body, headers: toHeaders(incoming) }),
  );
  const plain = Buffer.from(await answer.arrayBuffer());
  const isCompressed =
    plain.length >= COMPRESS_FROM_BYTES && /\bgzip\b/.test(incoming.headers["accept-encoding"] ?? "");
  const sent = isCompressed ? await compress(plain, { level: 3 }) : plain;
  const headers = { "Content-Length": sent.length, ...(isCompressed && { "Content-Encoding": "gzip" }) };
  outgoing.writeHead(answer.status, { ...Object.fromEntries(answer.headers), ...headers }).end(sent);
}
