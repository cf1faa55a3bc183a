import type { IncomingMessage, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gzip, gzipSync } from "node:zlib";
import type { Backends } from "./public-port";

const COMPRESS_FROM_BYTES = 2048;
/** Below this, handing the work to a thread costs more than doing it. */
const IN_A_THREAD_FROM_BYTES = 65_536;
const QUICKLY = { level: 3 };
const TEXT = /^text\/|json|javascript/;
const gzipInThread = promisify(gzip);

export const isWorthCompressing = ({ headers }: IncomingMessage, plain: Buffer): boolean =>
  plain.length >= COMPRESS_FROM_BYTES && /\bgzip\b/.test(headers["accept-encoding"] ?? "");

export const compress = (plain: Buffer): Buffer | Promise<Buffer> =>
  (plain.length < IN_A_THREAD_FROM_BYTES ? gzipSync : gzipInThread)(plain, QUICKLY);

function endWith(request: IncomingMessage, response: ServerResponse, plain: Buffer): Buffer {
  const isText = TEXT.test(String(response.getHeader("Content-Type")));
  if (response.headersSent || response.statusCode === 206 || !isText || !isWorthCompressing(request, plain))
    return plain;
  const packed = gzipSync(plain, QUICKLY);
  response.setHeader("Content-Encoding", "gzip").setHeader("Content-Length", packed.length);
  response.appendHeader("Vary", "Accept-Encoding");
  return packed;
}

/**
 * Gathers what Next writes, and sends it compressed in one piece. No page shows anything before it has all its data,
 * and Next's own way, a stream that is flushed after each part, takes several trips to a thread and to the socket.
 */
export function inOnePiece(next: Backends["request"]): Backends["request"] {
  return (request, response) => {
    const [parts, end] = [Array<Uint8Array>(), response.end.bind(response)];
    function write(part: unknown): true {
      if (typeof part === "string") parts.push(Buffer.from(part));
      else if (part instanceof Uint8Array) parts.push(part);
      return true;
    }
    Object.assign(response, {
      write,
      flushHeaders: () => undefined,
      end: (part: unknown) => write(part) && end(endWith(request, response, Buffer.concat(parts))),
    });
    return next(request, response);
  };
}
