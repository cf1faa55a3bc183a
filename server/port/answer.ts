import type { IncomingMessage, ServerResponse } from "node:http";
import { MAX_BODY_BYTES, type ApiRequest, toHeaders } from "@/lib/platform/http/request";
import type { Answer } from "@/lib/platform/http/serve";
import { compress, isWorthCompressing } from "./compress";

/** Keeps just enough for the handler to see that a body is too large, and lets the rest go by. */
async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
    size += chunk.length;
  }
  return Buffer.concat(chunks);
}

/** Answers one of Node's requests with one of the API's handlers. */
export async function answerWith(
  handler: (request: ApiRequest) => Promise<Answer>,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
): Promise<void> {
  const method = incoming.method === "HEAD" ? "GET" : String(incoming.method);
  const body = method === "POST" ? await bodyOf(incoming).catch(() => null) : undefined;
  if (body === null) return void outgoing.destroy();
  const answer = await handler({ method, url: `http://banda${incoming.url}`, headers: toHeaders(incoming), body });
  const plain = Buffer.from(answer.body);
  const isCompressed = isWorthCompressing(incoming, plain);
  const sent = isCompressed ? await compress(plain) : plain;
  const headers = { "Content-Length": sent.length, ...(isCompressed && { "Content-Encoding": "gzip" }) };
  outgoing.writeHead(answer.status, { ...answer.headers, ...headers }).end(sent);
}

export function abandon(connection: { destroy(): void }, error: unknown): void {
  console.error(error);
  connection.destroy();
}
