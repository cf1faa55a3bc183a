import type { Socket } from "node:net";
import type { PGlite } from "@electric-sql/pglite";
import { GatewayClient } from "./gateway-client";
import { bodyOf, simpleQuery, splitMessages, SYNC, textOf, typeOf } from "./protocol";

/** A client that goes quiet inside a transaction holds up the whole world, so it is cut off after this long. */
const IDLE_TRANSACTION_MS = 60_000;

const SUBSCRIPTION = /^\s*(listen|unlisten)\s+(?:"([^"]+)"|(\w+|\*))\s*;?\s*$/i;

/**
 * Shares PGlite's single session between connections, as PgBouncer's transaction mode does:
 * a client owns the session from its first request until the database reports that it is idle.
 */
export class Gateway {
  private readonly clients = new Set<GatewayClient>();
  /** Clients with a request to run, longest waiting first. */
  private readonly waiting = new Set<GatewayClient>();
  private owner: GatewayClient | undefined;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly database: PGlite) {
    // Prisma sends times without a zone, and PGlite would read them in this machine's.
    this.execute(simpleQuery("SET TIME ZONE 'UTC'"));
  }

  accept(socket: Socket): void {
    const client = new GatewayClient(socket);
    this.clients.add(client);
    socket.on("error", () => socket.destroy());
    socket.on("close", () => this.drop(client));
    socket.on("data", (chunk) => {
      try {
        client.receive(chunk);
      } catch {
        socket.destroy();
        return;
      }
      if (client.requests.length > 0) this.waiting.add(client);
      this.serve();
    });
  }

  /** Cuts every client off and rolls back the open transaction, if any. */
  close(): void {
    this.waiting.clear();
    for (const client of this.clients) {
      client.socket.destroy();
      this.drop(client);
    }
  }

  private serve(): void {
    for (;;) {
      const client = this.owner ?? this.waiting.values().next().value;
      const request = client?.requests.shift();
      if (!client || !request) return;
      this.waiting.delete(client);
      if (client.requests.length > 0) this.waiting.add(client);
      this.answer(client, request);
    }
  }

  private answer(client: GatewayClient, request: Buffer): void {
    const replies = this.execute(this.subscribe(client, request));
    const notifications = replies.filter((reply) => typeOf(reply) === "A");
    client.socket.write(Buffer.concat(replies.filter((reply) => typeOf(reply) !== "A")));
    for (const notification of notifications) this.notify(notification);

    const ready = replies.findLast((reply) => typeOf(reply) === "Z");
    this.setOwner(ready && bodyOf(ready).toString() === "I" ? undefined : client);
  }

  /** Notes who listens to what, and returns the request to run: the shared session itself never stops listening. */
  private subscribe(client: GatewayClient, request: Buffer): Buffer {
    const [, verb, quoted, bare] = (typeOf(request) === "Q" && SUBSCRIPTION.exec(textOf(request))) || [];
    const channel = quoted ?? bare?.toLowerCase();
    if (!verb || !channel) return request;
    if (verb.toLowerCase() === "listen") {
      client.channels.add(channel);
      return request;
    }
    if (channel === "*") client.channels.clear();
    client.channels.delete(channel);
    return simpleQuery("");
  }

  private notify(notification: Buffer): void {
    const channel = textOf(notification, 4);
    for (const client of this.clients) if (client.channels.has(channel)) client.socket.write(notification);
  }

  private drop(client: GatewayClient): void {
    this.clients.delete(client);
    this.waiting.delete(client);
    if (this.owner !== client) return;
    // After an error the database skips everything up to a Sync; without one, Sync would commit. Hence twice.
    this.execute(Buffer.concat([simpleQuery("ROLLBACK"), SYNC, simpleQuery("ROLLBACK")]));
    this.setOwner(undefined);
    this.serve();
  }

  private setOwner(client: GatewayClient | undefined): void {
    this.owner = client;
    clearTimeout(this.idleTimer);
    if (client) this.idleTimer = setTimeout(() => client.socket.destroy(), IDLE_TRANSACTION_MS);
  }

  /** PGlite's synchronous call keeps a parsed copy of every reply for good. This one has finished when it returns, too. */
  private execute(request: Buffer): Buffer[] {
    const chunks: Buffer[] = [];
    const onRawData = (chunk: Uint8Array): void => void chunks.push(Buffer.from(chunk));
    void this.database.execProtocolRawStream(request, { syncToFs: false, onRawData });
    return splitMessages(Buffer.concat(chunks)).messages;
  }
}
