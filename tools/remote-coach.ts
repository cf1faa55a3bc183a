import type { CommandInput, CommandName, CommandResult, QueryInput, QueryName, View } from "@/lib/game/types";
import { UsageError } from "./program";

/** The game, or a proxy before it, answered with something other than success. */
export class Refusal extends UsageError {
  constructor(
    path: string,
    readonly status: number,
    body: string,
  ) {
    super(`${path} answered ${status}: ${body}`);
  }
}

/** An account with a club in a running game, driven through the public API like any script. */
export class RemoteCoach {
  clubId = "";
  private readonly cookies = new Map<string, string>();

  private constructor(readonly url: string) {}

  static async found(
    url: string | undefined,
    who: { name: string; email: string; password: string; clubName?: string },
  ): Promise<RemoteCoach> {
    if (!url || !URL.canParse(url))
      throw new UsageError("--url must be a running game's address: http://127.0.0.1:3000");
    const coach = new RemoteCoach(url);
    const { clubName: chosenName, ...account } = who;
    await coach.send("/api/accounts", account);
    const { csrfToken } = await coach.send<{ csrfToken: string }>("/api/auth/csrf");
    await coach.send("/api/auth/callback/credentials", new URLSearchParams({ ...account, csrfToken, json: "true" }));
    const clubName = chosenName ?? (await coach.ask("club.defaults")).clubName;
    coach.clubId = (await coach.send<{ id: string }>("/api/club", { managerName: who.name, clubName })).id;
    return coach;
  }

  get cookie(): string {
    return [...this.cookies.values()].join("; ");
  }

  do<Name extends CommandName>(name: Name, input?: CommandInput<Name>, key?: string): Promise<CommandResult<Name>> {
    return this.send(`/api/commands/${name}`, input ?? {}, key);
  }

  ask<Name extends QueryName>(name: Name, input?: QueryInput<Name>): Promise<View<Name>> {
    return this.send(`/api/queries/${name}?${new URLSearchParams(input as Record<string, string>)}`);
  }

  async skipToResult(matchId: string): Promise<void> {
    const { step } = await this.ask("match.state", { matchId });
    await this.do("match.advance", { matchId, step, view: "result" });
  }

  private async send<Reply>(path: string, body?: object, key?: string): Promise<Reply> {
    const isForm = body instanceof URLSearchParams;
    const headers = {
      cookie: this.cookie,
      ...(key && { "idempotency-key": key }),
      ...(!isForm && { "content-type": "application/json" }),
    };
    const request = body ? { method: "POST", headers, body: isForm ? body : JSON.stringify(body) } : { headers };
    const response = await fetch(new URL(path, this.url), request).catch(() => {
      throw new UsageError(`No game answers at ${this.url}. Start one with npm start.`);
    });
    for (const [cookie = ""] of response.headers.getSetCookie().map((header) => header.split(";"))) {
      this.cookies.set(cookie.slice(0, cookie.indexOf("=")), cookie);
    }
    if (!response.ok) throw new Refusal(path, response.status, await response.text());
    return (await response.json()) as Reply;
  }
}
