import type { IncomingMessage, ServerResponse } from "node:http";
import { compressNow, isWorthCompressing } from "./compress";
import type { Backends } from "./public-port";

const TEXT = /^text\/|json|javascript/;

function endWith(request: IncomingMessage, response: ServerResponse, plain: Buffer): Buffer {
  const isText = TEXT.test(String(response.getHeader("Content-Type")));
  if (response.headersSent || response.statusCode === 206 || !isText || !isWorthCompressing(request, plain))
    return plain;
  const packed = compressNow(plain);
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
