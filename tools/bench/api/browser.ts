import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { Agent, request, type OutgoingHttpHeaders } from "node:http";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import type { CommandInput, CommandName, CommandResult, QueryInput, QueryName } from "@/lib/game/types";
import { packageRoot } from "@/server/paths";
import type { Person } from "./people";

const PATIENCE_MS = 20_000;

/** The rules said no. The game worked, but it did less than was meant to be measured. */
export class Refusal extends Error {}

type Reply<Result> = { ok: true; result: Result } | { ok: false; error: { code: string; status?: number } };

function serverActionId(): string {
  const manifest = readFileSync(path.join(packageRoot, ".next/server/server-reference-manifest.json"), "utf8");
  const [id, ...others] = Object.keys((JSON.parse(manifest) as { node: object }).node);
  if (!id || others.length > 0) throw new Error("The build should have exactly one server action");
  return id;
}

/** Sends what the game's pages send, and throws unless the answer is a good one. `fetch` would take too much CPU. */
export class Browser {
  private readonly agent = new Agent({ keepAlive: true });
  private readonly actionId = serverActionId();

  constructor(private readonly url: string) {}

  async open(person: Person, page: string): Promise<void> {
    const html = await this.send(person, page);
    // A page that fails after its first bytes has a 200 all the same.
    if (!html.includes('<main id="page"') || /data-dgst="\d|:E\{\\"digest/.test(html))
      throw new Error("The page broke");
  }

  async ask<Name extends QueryName>(person: Person, name: Name, input?: QueryInput<Name>): Promise<void> {
    await this.send(person, `/api/queries/${name}?${new URLSearchParams(input as Record<string, string>)}`);
  }

  /** As a server action with an idempotency key. */
  async do<Name extends CommandName>(
    person: Person,
    name: Name,
    input: CommandInput<Name>,
  ): Promise<CommandResult<Name>> {
    const headers = { "next-action": this.actionId, accept: "text/x-component", "content-type": "text/plain" };
    const flight = await this.send(person, "/ground", headers, JSON.stringify([name, input, randomUUID()]));
    const [json] = /\{"ok":(true|false),.*/.exec(flight) ?? [];
    if (!json) throw new Error("The server action gave no reply");
    const reply = JSON.parse(json) as Reply<CommandResult<Name>>;
    if (reply.ok) return reply.result;
    const { code } = reply.error;
    throw code.startsWith("common.") && code !== "common.notEnough" ? new Error(code) : new Refusal(code);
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
  ): Promise<string> {
    const headers = { cookie, "x-forwarded-for": address, "accept-encoding": "gzip", ...more };
    const options = { method: body ? "POST" : "GET", headers, agent: this.agent, timeout: PATIENCE_MS };
    return new Promise((resolve, reject) => {
      const sent = request(this.url + target, options, (response) => {
        buffer(response)
          .then((bytes) => {
            const text = String(response.headers["content-encoding"] ? gunzipSync(bytes) : bytes);
            if (response.statusCode === 200) resolve(text);
            else reject(new Error(`${response.statusCode} ${text.slice(0, 100)}`));
          })
          .catch(reject);
      });
      sent.on("timeout", () => sent.destroy(new Error("No answer"))).on("error", reject);
      sent.end(body);
    });
  }
}
