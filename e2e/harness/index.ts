import { randomBytes } from "node:crypto";
import { test as base, expect, type BrowserContextOptions } from "@playwright/test";
import { FINGERPRINT_COOKIE } from "@/lib/fair-play/rules/cookies";
import { GameServer, type Settings } from "@/tools/game-server";
import { waitingUntilAwake } from "./awake";
import { drawFewerFrames } from "./frames";
import { startNeighbours, type Neighbours } from "./neighbours";
import { Person, uniqueWord } from "./person";

export { expect, uniqueWord, type Person };
export { expectAccessible } from "./accessibility";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true } satisfies BrowserContextOptions;

const LOST_CONNECTION = /net::ERR_|WebSocket connection to|Failed to fetch/;

interface PersonOptions extends BrowserContextOptions {
  name?: string;
  clubName?: string;
  /** Working one out is slow, so other browsers arrive with a fingerprint of their own already taken. */
  takesFingerprint?: boolean;
}

interface Fixtures {
  /** Opens a browser for someone who is not signed in. Any console error in it fails the test. */
  newVisitor: (options?: PersonOptions) => Promise<Person>;
  /** A visitor who has signed up, founded a club and put its goals away, through the HTTP API. */
  newPerson: (options?: PersonOptions) => Promise<Person>;
}

export const test = base.extend<Fixtures, { settings: Settings; neighbours: Neighbours; server: GameServer }>({
  settings: [{}, { scope: "worker", option: true }],

  neighbours: [
    async ({ settings }, use) => {
      const neighbours = await startNeighbours();
      await use({ ...neighbours, settings: { ...neighbours.settings, ...settings } });
      await neighbours.stop();
    },
    { scope: "worker" },
  ],

  server: [
    async ({ neighbours }, use) => {
      const { E2E_BASE_URL } = process.env;
      const server = E2E_BASE_URL ? GameServer.at(E2E_BASE_URL) : await GameServer.start(neighbours.settings);
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: 240_000 },
  ],

  baseURL: ({ server }, use) => use(server.url),

  newVisitor: async ({ browser, server }, use) => {
    const people: Person[] = [];
    const restartsBefore = server.restarts;
    await use(async ({ name = `Marta ${uniqueWord()}`, takesFingerprint, ...options } = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      await context.addInitScript(drawFewerFrames);
      const fingerprint = { name: FINGERPRINT_COOKIE.name, value: randomBytes(16).toString("hex"), url: server.url };
      if (!takesFingerprint) await context.addCookies([fingerprint]);
      const person = new Person(name, context, waitingUntilAwake(await context.newPage()));
      people.push(person);
      return person;
    });
    if (server.restarts > restartsBefore) for (const person of people) person.tolerate(LOST_CONNECTION);
    const errors = people.flatMap((person) => person.unexpectedErrors());
    await Promise.all(people.map((person) => person.context.close()));
    expect(errors, "errors in the browser's console").toEqual([]);
  },

  newPerson: ({ newVisitor }, use) =>
    use(async ({ clubName = `CF ${uniqueWord()}`, ...options } = {}) => {
      const person = await newVisitor(options);
      await person.signUp();
      await person.foundClub(clubName);
      await person.command("goals.show", { isShown: false });
      return person;
    }),

  page: async ({ newVisitor }, use) => use((await newVisitor()).page),
});
