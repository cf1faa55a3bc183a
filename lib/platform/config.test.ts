import path from "node:path";
import { expect, test } from "vitest";
import { readConfig } from "./config";

test("no setting is needed, and an empty one counts as unset", () => {
  expect(readConfig({ PORT: "", DATABASE_URL: " " })).toMatchObject({
    port: 3000,
    host: "127.0.0.1",
    dataDir: path.resolve("data"),
    databaseUrl: undefined,
    worldSpeed: 1,
    weekUnlockHours: 12,
    computerClubs: 60,
    trustedProxies: [],
    rateLimitScale: 1,
  });
});

test("settings are read as people write them", () => {
  const env = { PORT: " 8080 ", PUBLIC_URL: "https://Banda.example.org/", TRUSTED_PROXIES: "10.0.0.0/8, ::1" };
  expect(readConfig({ ...env, WORLD_SPEED: "2.5", COMPUTER_CLUBS: "0" })).toMatchObject({
    port: 8080,
    publicUrl: "https://banda.example.org",
    trustedProxies: ["10.0.0.0/8", "::1"],
    worldSpeed: 2.5,
    computerClubs: 0,
  });
});

test("mail needs the world's own address, and a provider its id and secret", () => {
  const [SMTP_URL, OAUTH_CLUB_ISSUER] = ["smtps://user:secret@mail.example.org", "https://id.example.org/"];
  expect(() => readConfig({ SMTP_URL })).toThrow("PUBLIC_URL must be set, since SMTP_URL is.");
  expect(() => readConfig({ SMTP_URL: "user:secret@host" })).toThrow(/^SMTP_URL must be(?!.*secret)/);
  expect(() => readConfig({ OAUTH_CLUB_ISSUER, OAUTH_CLUB_ID: "a" })).toThrow(/^OAUTH_CLUB_SECRET must be set/);
  expect(readConfig({ OAUTH_CLUB_ISSUER, OAUTH_CLUB_ID: "a", OAUTH_CLUB_SECRET: "b" }).oauthProviders).toEqual([
    { id: "club", name: "Club", issuer: "https://id.example.org", clientId: "a", clientSecret: "b" },
  ]);
});

test.each([
  ["PORT", "http"],
  ["PORT", "70000"],
  ["PORT", "80.5"],
  ["HOST", "not a host"],
  ["PUBLIC_URL", "banda.example.org"],
  ["PUBLIC_URL", "https://example.org/banda"],
  ["DATABASE_URL", "mysql://localhost/banda"],
  ["WORLD_SPEED", "0"],
  ["WORLD_SPEED", "Infinity"],
  ["WEEK_UNLOCK_HOURS", "-1"],
  ["COMPUTER_CLUBS", "many"],
  ["TRUSTED_PROXIES", "1"],
  ["TRUSTED_PROXIES", "10.0.0.0/99"],
  ["RATE_LIMIT_SCALE", "0"],
  ["LOG_LEVEL", "loud"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must be`));
});

test("a bad database address is not repeated, since it may hold a password", () => {
  expect(() => readConfig({ DATABASE_URL: "mysql://me:hunter2@localhost" })).toThrow(/^(?!.*hunter2)/);
});
