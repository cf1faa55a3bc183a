import { expect, test } from "vitest";
import { PASSWORD, useWorld } from "@/test/world";
import { identify } from "./identify";
import { checkCredentials } from "./sign-in";

const world = useWorld({ settings: { RATE_LIMIT_SCALE: "1" } });
const signUp = (email: string, password = PASSWORD) =>
  world.as({ address: "192.0.2.1" }).do("account.create", { name: "Núria", email, password });
const signIn = (email: string, password = PASSWORD, address = "192.0.2.1") =>
  checkCredentials(world.runtime, { email, password, address });

test("an e-mail address is the same whatever its case and the spaces around it", async () => {
  const { id } = await signUp(" Núria+Banda@Example.org ");
  expect(await signIn("NÚRIA+banda@example.ORG ")).toMatchObject({ id });
  await expect(signUp("núria+banda@example.org")).rejects.toMatchObject({ status: 409, code: "account.emailTaken" });
});

test("two sign-ups at once with one address make one account", { tags: "race" }, async () => {
  const outcomes = await Promise.allSettled([signUp("a@example.org"), signUp("A@example.org")]);
  expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(["account.emailTaken", undefined]);
});

test.each(["nuria", "@example.org", "a b@example.org", "a\0@example.org"])("%j is no address", async (email) => {
  await expect(signUp(email)).rejects.toMatchObject({ status: 400, params: { field: "email" } });
  expect(await signIn(email)).toBeNull();
});

test("a password has 8 to 200 characters, counts its spaces and case, and is stored as Argon2id", async () => {
  for (const password of ["x".repeat(7), "x".repeat(201)]) {
    await expect(signUp("a@example.org", password)).rejects.toMatchObject({ params: { field: "password" } });
  }
  await signUp("a@example.org", " Canço\u0301 1 ");
  expect(await signIn("a@example.org", " Cançó 1 ")).not.toBeNull();
  expect(await signIn("a@example.org", "Cançó 1")).toBeNull();
  expect(await signIn("a@example.org", " cançó 1 ")).toBeNull();
  expect((await world.db.account.findFirstOrThrow()).passwordHash).toMatch(/^\$argon2id\$/);
});

test("guessing stops after ten tries, without locking the owner out elsewhere", async () => {
  await signUp("a@example.org");
  // One home's IPv6 addresses are one address.
  for (let guess = 0; guess < 10; guess++) {
    expect(await signIn("a@example.org", `guess ${guess}`, `2001:db8::${guess}`)).toBeNull();
  }
  await expect(signIn("a@example.org", PASSWORD, "2001:db8::ff")).rejects.toMatchObject({ status: 429 });
  expect(await signIn("a@example.org", PASSWORD, "2001:db8:0:1::ff")).not.toBeNull();
});

test("sign-ups and recoveries count against the address, whoever is signed in there", async () => {
  const { accountId } = await world.account();
  for (const [name, limit] of [
    ["account.create", 300],
    ["account.resetPassword", 120],
  ] as const) {
    const from = (caller) =>
      world
        .as(caller)
        .do(name)
        .catch(({ status }) => status);
    for (let sent = 0; sent < limit; sent++) expect(await from({ address: `2001:db8:1::${sent}` })).toBe(400);
    expect(await from({ accountId, address: "2001:db8:1::1" })).toBe(429);
    expect(await from({ accountId, address: "2001:db8:2::1" })).toBe(400);
  }
});

test("a classroom of 40 behind one address signs up and in, each with a slip of the fingers", async () => {
  for (let pupil = 0; pupil < 40; pupil++) {
    await signUp(`${pupil}@example.org`);
    await signIn(`${pupil}@example.org`, "a slip of the fingers");
    expect(await signIn(`${pupil}@example.org`)).not.toBeNull();
  }
});

test("a session outlives a restart, but not a change of the account's session version", async () => {
  const club = await world.club();
  const headers = new Headers({ cookie: `theme=dark; ${await club.cookie()}` });
  await world.restart();
  expect(await identify(world.runtime, headers)).toEqual({ accountId: club.accountId, clubId: club.clubId });
  await world.db.account.updateMany({ data: { sessionVersion: 2 } });
  expect(await identify(world.runtime, headers)).toEqual({});
});
