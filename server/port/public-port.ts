import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { codeOf, messageOf, PlainError } from "../plain-error";
import { abandon } from "./answer";
import { forwardedHeaderWriter, type ProxySettings } from "./forwarded";
import { writeSecurityHeaders } from "./security-headers";
import { isForSidecar, pipeRequest, pipeUpgrade } from "./pipe";

/** Longer than proxies and clients keep an idle connection, so they never reuse one that we are closing. */
const KEEP_ALIVE_MS = 75_000;
const DRAIN_MS = 2_000;

/** What stands behind the port once the game has started. */
export interface Backends {
  request(request: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Nothing while the sidecar is being restarted. */
  sidecarPort(): number | undefined;
  isHealthy(): Promise<boolean>;
}

type PortSettings = ProxySettings & { host: string; port: number; dev?: boolean };

export interface PublicPort {
  port: number;
  serve(backends: Backends): void;
  stop(): Promise<void>;
}

/** Takes the port at once, so that a busy one is reported first. Requests wait until `serve` is called. */
export async function openPublicPort(settings: PortSettings): Promise<PublicPort> {
  const writeForwardedHeaders = forwardedHeaderWriter(settings);
  const upgraded = new Set<Duplex>();
  let backends: Backends | undefined;
  let release: (backends: Backends) => void;
  const started = new Promise<Backends>((resolve) => (release = resolve));

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    writeForwardedHeaders(request);
    writeSecurityHeaders(request, response, settings.dev ?? false);
    if (/^\/api\/health($|\?)/.test(request.url ?? "")) {
      return (await backends?.isHealthy()) ? sendJson(response, 200, { ok: true }) : sendUnavailable(response);
    }
    const ready = await started;
    if (!isForSidecar(request)) return ready.request(request, response);
    const port = ready.sidecarPort();
    return port ? pipeRequest(request, response, port) : sendUnavailable(response);
  }

  async function routeUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    upgraded.add(socket);
    socket.on("close", () => upgraded.delete(socket)).on("error", () => socket.destroy());
    writeForwardedHeaders(request);
    const ready = await started;
    if (!isForSidecar(request)) return ready.upgrade(request, socket, head);
    const port = ready.sidecarPort();
    if (port) pipeUpgrade(request, socket, head, port);
    else socket.destroy();
  }

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    route(request, response).catch((error: unknown) => abandon(response, error));
  });
  server.on("upgrade", (request, socket, head) => {
    routeUpgrade(request, socket, head).catch((error: unknown) => abandon(socket, error));
  });
  await once(server.listen(settings.port, settings.host), "listening").catch((error: unknown) => {
    throw new PlainError(
      codeOf(error) === "EADDRINUSE"
        ? `Port ${settings.port} is already in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on HOST ${settings.host} and PORT ${settings.port}: ${messageOf(error)}`,
    );
  });

  return {
    port: (server.address() as AddressInfo).port,
    serve(ready) {
      backends = ready;
      release(ready);
    },
    async stop() {
      const closed = once(server.close(), "close");
      for (const socket of upgraded) socket.destroy();
      const force = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await closed;
      clearTimeout(force);
    },
  };
}

function sendUnavailable(response: ServerResponse): void {
  sendJson(response, 503, { error: { code: "unavailable", message: "Banda is not ready. Try again in a moment." } });
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json", "cache-control": "no-store" });
  response.end(JSON.stringify(body));
}
