import { request as sendRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { pipeline, type Duplex } from "node:stream";

export const SIDECAR_HOST = "127.0.0.1";

export function isForSidecar({ url = "" }: IncomingMessage): boolean {
  return url.startsWith("/socket.io/");
}

/** Repeats a WebSocket handshake to the sidecar, then joins the two connections until either ends. */
export function pipeUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer, port: number): void {
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
  const sidecar = connect({ host: SIDECAR_HOST, port, noDelay: true });
  sidecar.write(`${request.method} ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`, "latin1");
  sidecar.write(head);
  pipeline(socket, sidecar, () => sidecar.destroy());
  pipeline(sidecar, socket, () => socket.destroy());
}

/** For a client that polls. */
export function pipeRequest(request: IncomingMessage, response: ServerResponse, port: number): void {
  const { method, url: path, headers } = request;
  const outgoing = sendRequest({ host: SIDECAR_HOST, port, method, path, headers, agent: false }, (reply) => {
    pipeline(reply, response.writeHead(reply.statusCode ?? 502, reply.headers), () => undefined);
  });
  outgoing.on("error", () => response.destroy());
  response.on("close", () => outgoing.destroy());
  request.pipe(outgoing);
}
