import {
  Agent,
  request as sendRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import { connect } from "node:net";
import { pipeline, type Duplex } from "node:stream";

export const CHILD_HOST = "127.0.0.1";

const agent = new Agent({ keepAlive: true });
/** These are about one connection, and say nothing of the next. */
const NOT_PASSED_ON = ["connection", "keep-alive"];

const passedOn = (headers: IncomingHttpHeaders): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED_ON.includes(name)));

export function isForSidecar({ url = "" }: IncomingMessage): boolean {
  return url.startsWith("/socket.io/");
}

/** Repeats a WebSocket handshake to the sidecar, then joins the two connections until either ends. */
export function pipeUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer, port: number): void {
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
  const sidecar = connect({ host: CHILD_HOST, port, noDelay: true });
  sidecar.write(`${request.method} ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`, "latin1");
  sidecar.write(head);
  pipeline(socket, sidecar, () => sidecar.destroy());
  pipeline(sidecar, socket, () => socket.destroy());
}

/** Has one of the launcher's children answer a request: for a page, or from a socket's client that polls. */
export function pipeRequest(request: IncomingMessage, response: ServerResponse, port: number): void {
  const { method, url: path } = request;
  const outgoing = sendRequest({ host: CHILD_HOST, port, method, path, headers: passedOn(request.headers), agent });
  outgoing.on("response", (reply) => {
    // The client's connection may be one that can't take chunks.
    delete reply.headers["transfer-encoding"];
    reply
      .on("error", () => response.destroy())
      .pipe(response.writeHead(reply.statusCode ?? 502, passedOn(reply.headers)));
  });
  outgoing.on("error", () => response.destroy());
  response.on("close", () => outgoing.destroy());
  request.pipe(outgoing);
}
