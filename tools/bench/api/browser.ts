import { randomUUID } from "node:crypto";
import { Agent, request, type OutgoingHttpHeaders } from "node:http";
import { gunzipSync } from "node:zlib";
import type { CommandInput, CommandName, CommandResult, QueryInput, QueryName } from "@/lib/game/types";
import type { Person } from "./people";

const PATIENCE_MS = 20_000;

/** The rules said no. The game worked, but it did less than was meant to be measured. */
export class Refusal extends Error {}

interface Received {
  readonly bytes: Buffer;
  readonly isCompressed: boolean;
}

/** Only for an answer that is read, since the benchmark shares its cores with the game. */
const textOf = ({ bytes, isCompressed }: Received): string => String(isCompressed ? gunzipSync(bytes) : bytes);

function failureOf(status: number | undefined, body: string): Error {
  const [, code] = /^\{"error":\{.*?"code":"([\w.]+)"/.exec(body) ?? [];
  const isRefusal = code && (!code.startsWith("common.") || code === "common.notEnough");
  return isRefusal ? new Refusal(code) : new Error(`${status} ${body.slice(0, 100)}`);
}

/** Sends what the game's pages send, and throws unless the answer is a good one. `fetch` would take too much CPU. */
export class Browser {
  private readonly agent = new Agent({ keepAlive: true });

  constructor(private readonly url: string) {}

  async open(person: Person, page: string): Promise<void> {
    const html = textOf(await this.send(person, page));
    // A page that fails after its first bytes has a 200 all the same.
    if (!html.includes('<main id="page"') || /data-dgst="\d|:E\{\\"digest/.test(html))
      throw new Error("The page broke");
  }

  async ask<Name extends QueryName>(person: Person, name: Name, input?: QueryInput<Name>): Promise<void> {
    await this.send(person, `/api/queries/${name}?${new URLSearchParams(input as Record<string, string>)}`);
  }

  async do<Name extends CommandName>(
    person: Person,
    name: Name,
    input: CommandInput<Name>,
  ): Promise<CommandResult<Name>> {
    const headers = { "content-type": "application/json", "idempotency-key": randomUUID() };
    return JSON.parse(textOf(await this.send(person, `/api/commands/${name}`, headers, JSON.stringify(input))));
  }

  async ping(person: Person): Promise<void> {
    await this.send(person, "/api/ping");
  }

  close(): void {
    this.agent.destroy();
  }

  private send(
    { cookie, address }: Person,
    target: string,
    more?: OutgoingHttpHeaders,
    body?: string,
  ): Promise<Received> {
    const headers = { cookie, "x-forwarded-for": address, "accept-encoding": "gzip", ...more };
    const options = { method: body ? "POST" : "GET", headers, agent: this.agent, timeout: PATIENCE_MS };
    return new Promise((resolve, reject) => {
      const sent = request(this.url + target, options, (response) => {
        const chunks: Buffer[] = [];
        response.on("data", (chunk: Buffer) => chunks.push(chunk)).on("error", reject);
        response.on("end", () => {
          const received = { bytes: Buffer.concat(chunks), isCompressed: "content-encoding" in response.headers };
          if (response.statusCode === 200) resolve(received);
          else reject(failureOf(response.statusCode, textOf(received)));
        });
      });
      sent.on("timeout", () => sent.destroy(new Error("No answer"))).on("error", reject);
      sent.end(body);
    });
  }
}
