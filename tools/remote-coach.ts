import type { CommandInput, CommandName, CommandResult, QueryInput, QueryName, View } from "@/lib/game/types";
import { UsageError } from "./program";

/** An account with a club in a running game, driven through the public API like any script. */
export class RemoteCoach {
  private readonly cookies = new Map<string, string>();

  private constructor(private readonly url: string) {}

  static async found(
    url: string | undefined,
    who: { name: string; email: string; password: string },
  ): Promise<RemoteCoach> {
    if (!url || !URL.canParse(url))
      throw new UsageError("--url must be a running game's address: http://127.0.0.1:3000");
    const coach = new RemoteCoach(url);
    await coach.send("/api/accounts", who);
    const { csrfToken } = await coach.send<{ csrfToken: string }>("/api/auth/csrf");
    await coach.send("/api/auth/callback/credentials", new URLSearchParams({ ...who, csrfToken, json: "true" }));
    const { clubName } = await coach.ask("club.defaults");
    await coach.send("/api/club", { managerName: who.name, clubName });
    return coach;
  }

  do<Name extends CommandName>(name: Name, input?: CommandInput<Name>): Promise<CommandResult<Name>> {
    return this.send(`/api/commands/${name}`, input ?? {});
  }

  ask<Name extends QueryName>(name: Name, input?: QueryInput<Name>): Promise<View<Name>> {
    return this.send(`/api/queries/${name}?${new URLSearchParams(input as Record<string, string>)}`);
  }

  async skipToResult(matchId: string): Promise<void> {
    const { step } = await this.ask("match.state", { matchId });
    await this.do("match.advance", { matchId, step, view: "result" });
  }

  private async send<Reply>(path: string, body?: object): Promise<Reply> {
    const isForm = body instanceof URLSearchParams;
    const headers = {
      cookie: [...this.cookies.values()].join("; "),
      ...(!isForm && { "content-type": "application/json" }),
    };
    const request = body ? { method: "POST", headers, body: isForm ? body : JSON.stringify(body) } : { headers };
    const response = await fetch(new URL(path, this.url), request).catch(() => {
      throw new UsageError(`No game answers at ${this.url}. Start one with npm start.`);
    });
    for (const [cookie = ""] of response.headers.getSetCookie().map((header) => header.split(";"))) {
      this.cookies.set(cookie.slice(0, cookie.indexOf("=")), cookie);
    }
    if (!response.ok) throw new UsageError(`${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as Reply;
  }
}
