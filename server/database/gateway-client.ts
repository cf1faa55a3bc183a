import type { Socket } from "node:net";
import { NO_ENCRYPTION, splitMessages, splitOpening, typeOf, WELCOME } from "./protocol";

/** Query, Sync and Flush: the messages after which a client waits for an answer. */
const ENDS_REQUEST = new Set(["Q", "S", "H"]);
const TERMINATE = "X";

/** One connection to the gateway. It gathers bytes into whole requests, so a slow sender holds nobody up. */
export class GatewayClient {
  readonly requests: Buffer[] = [];
  readonly channels = new Set<string>();
  private unread: Buffer = Buffer.alloc(0);
  private unfinished: Buffer[] = [];
  private welcomed = false;

  constructor(readonly socket: Socket) {}

  receive(chunk: Buffer): void {
    this.unread = this.unread.length === 0 ? chunk : Buffer.concat([this.unread, chunk]);
    if (!this.welcomed) this.open();
    if (!this.welcomed) return;

    const { messages, rest } = splitMessages(this.unread);
    this.unread = rest;
    for (const message of messages) {
      if (typeOf(message) === TERMINATE) return void this.socket.end();
      this.unfinished.push(message);
      if (ENDS_REQUEST.has(typeOf(message))) this.requests.push(Buffer.concat(this.unfinished.splice(0)));
    }
  }

  private open(): void {
    const opening = splitOpening(this.unread);
    if (!opening) return;
    this.unread = opening.rest;
    this.welcomed = opening.startsSession;
    this.socket.write(this.welcomed ? WELCOME : NO_ENCRYPTION);
  }
}
