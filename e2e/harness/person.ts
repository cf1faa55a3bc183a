import { randomInt } from "node:crypto";
import { expect, type APIResponse, type BrowserContext, type Page } from "@playwright/test";

const PASSWORD = "una contrasenya llarga";

/** Letters that make a name unique, so that journeys can share a world. */
export function uniqueWord(length = 6) {
  return Array.from({ length }, (_, i) => String.fromCharCode((i === 0 ? 65 : 97) + randomInt(26))).join("");
}

async function bodyOf(reply: Promise<APIResponse>) {
  const response = await reply;
  expect(response.ok(), `${response.url()} answered ${response.status()} ${await response.text()}`).toBe(true);
  return response.json();
}

/** Someone with a browser of their own, who also has the public HTTP API to hand. */
export class Person {
  readonly consoleErrors: string[] = [];
  private readonly tolerated: RegExp[] = [];
  readonly password = PASSWORD;
  readonly email = `${uniqueWord(10).toLowerCase()}@example.com`;
  id = "";
  clubId = "";
  clubName = "";

  constructor(
    readonly name: string,
    readonly context: BrowserContext,
    readonly page: Page,
  ) {
    context.on("console", (message) => {
      if (message.type() === "error") this.consoleErrors.push(`${message.text()} (${message.location().url})`);
    });
    context.on("weberror", (error) => this.consoleErrors.push(error.error().stack ?? String(error.error())));
  }

  /** Names a console error that the test causes on purpose, such as the browser's report of a 404. */
  tolerate(pattern: RegExp) {
    this.tolerated.push(pattern);
  }

  unexpectedErrors() {
    return this.consoleErrors.filter((error) => !this.tolerated.some((pattern) => pattern.test(error)));
  }

  async signUp() {
    const { name, email, password } = this;
    this.id = (await this.post("/api/accounts", { name, email, password })).id;
    const { csrfToken } = await this.get("/api/auth/csrf");
    const form = { csrfToken, email, password, json: "true" };
    await bodyOf(this.context.request.post("/api/auth/callback/credentials", { form }));
  }

  async foundClub(clubName: string, rest: object = {}) {
    this.clubId = (await this.post("/api/club", { managerName: this.name, clubName, ...rest })).id;
    this.clubName = clubName;
  }

  command(name: string, input: object = {}) {
    return this.post(`/api/commands/${name}`, input);
  }

  query(name: string, params: Record<string, string | number | boolean> = {}) {
    return bodyOf(this.context.request.get(`/api/queries/${name}`, { params }));
  }

  get(route: string) {
    return bodyOf(this.context.request.get(route));
  }

  post(route: string, data: object) {
    return bodyOf(this.context.request.post(route, { data }));
  }
}
