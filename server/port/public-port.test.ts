import { once } from "node:events";
import { createServer, get, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { Server } from "socket.io";
import { io } from "socket.io-client";
import { describe, expect, onTestFinished, test } from "vitest";
import { inOnePiece } from "./one-piece";
import type { ProxySettings } from "./forwarded";
import { openPublicPort, type Backends } from "./public-port";

type Headers = Record<string, string>;

async function open(settings: Partial<ProxySettings> = {}) {
  const port = await openPublicPort({
    host: "127.0.0.1",
    port: 0,
    trustedProxies: [],
    publicUrl: undefined,
    ...settings,
  });
  onTestFinished(port.stop);
  return { ...port, url: `http://127.0.0.1:${port.port}` };
}

/** Pages and a socket server that both answer with the headers they were given. */
async function echoes(): Promise<Backends> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const sockets = new Server(server);
  sockets.on("connection", (socket) => socket.emit("headers", socket.handshake.headers));
  onTestFinished(() => sockets.close());
  return {
    request: async (request, response) => void response.end(JSON.stringify(request.headers)),
    upgrade: (_, socket) => socket.destroy(),
    sidecarPort: () => (server.address() as AddressInfo).port,
    isHealthy: async () => true,
  };
}

async function byRequest(url: string, headers: Headers) {
  const [response] = await once(get(url, { headers, agent: false }), "response");
  return (await json(response)) as IncomingHttpHeaders;
}

const bySocket = (transport: "websocket" | "polling") => (url: string, extraHeaders: Headers) => {
  const socket = io(url, { transports: [transport], extraHeaders, reconnection: false });
  return new Promise<IncomingHttpHeaders>((resolve, reject) => {
    socket.on("headers", resolve).on("connect_error", reject);
  }).finally(() => socket.close());
};

test("a page that is written in parts arrives whole, compressed only for a client that takes that", async () => {
  const [port, parts] = [await open(), ["<p>Sant Andreu, ".repeat(200), "camí del camp"]];
  const request = inOnePiece(async (_request, response) => {
    response.setHeader("Content-Type", "text/html").flushHeaders();
    response.write(Buffer.from(parts[0]));
    response.end(parts[1]);
  });
  port.serve({ ...(await echoes()), request });
  for (const encoding of ["gzip", "identity"]) {
    const answer = await fetch(port.url, { headers: { "accept-encoding": encoding } });
    expect([answer.headers.get("content-encoding") ?? "identity", await answer.text()]).toEqual([
      encoding,
      parts.join(""),
    ]);
  }
});

const claims = {
  "x-forwarded-for": "198.51.100.1, 203.0.113.9",
  "x-forwarded-host": "claimed.example",
  "x-forwarded-proto": "https",
  "x-real-ip": "198.51.100.1",
};

describe.each([
  ["a request", byRequest],
  ["a WebSocket", bySocket("websocket")],
  ["a polling socket", bySocket("polling")],
])("behind the port, %s", (_, send) => {
  async function seen(settings: Partial<ProxySettings>, headers: Headers) {
    const port = await open(settings);
    port.serve(await echoes());
    const echoed = await send(port.url, headers);
    expect(echoed["x-real-ip"]).toBeUndefined();
    return ["for", "host", "proto"].map((name) => String(echoed[`x-forwarded-${name}`]).replace(`:${port.port}`, ""));
  }

  test("has the real address, whatever the client claims", async () => {
    expect(await seen({}, claims)).toEqual(["127.0.0.1", "127.0.0.1", "http"]);
    expect(await seen({ trustedProxies: ["10.0.0.0/8"] }, claims)).toEqual(["127.0.0.1", "127.0.0.1", "http"]);
  });

  test("has the address a trusted proxy saw, not the one its client put before it", async () => {
    expect(await seen({ trustedProxies: ["127.0.0.1"] }, claims)).toEqual(["203.0.113.9", "claimed.example", "https"]);
  });

  test("has the proxy's address when the proxy names no real one", async () => {
    const [address] = await seen({ trustedProxies: ["loopback"] }, { "x-forwarded-for": "unknown" });
    expect(address).toBe("127.0.0.1");
  });

  test("has the protocol of PUBLIC_URL, and its host when sent from its pages", async () => {
    const publicUrl = "https://banda.example";
    const headers = { "x-forwarded-proto": "http", origin: publicUrl };
    expect(await seen({ publicUrl, trustedProxies: ["loopback"] }, headers)).toEqual([
      "127.0.0.1",
      "banda.example",
      "https",
    ]);
  });
});

test("health is 503 until the game is ready and whenever it is unwell, while a page just waits", async () => {
  const port = await open();
  const health = async () => (await fetch(`${port.url}/api/health`)).status;
  const page = fetch(port.url);
  expect(await health()).toBe(503);

  let isWell = true;
  port.serve({ ...(await echoes()), isHealthy: async () => isWell });
  expect([(await page).status, await health()]).toEqual([200, 200]);
  isWell = false;
  expect(await health()).toBe(503);
});
