import { describe, expect, test } from "vitest";
import { callApi } from "@/test/http";
import { buy } from "@/test/purchases";
import { PASSWORD, useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true, extra: { commands: [buy] } });
const call = (who, path: string, body?: unknown, headers?) => callApi(world, who, path, body, headers);
const BUY = "/api/commands/test.buy";

test("the fixed routes lead from no account to an alliance", async () => {
  const account = await call(null, "/api/accounts", { name: "Núria", email: "n@example.org", password: PASSWORD });
  expect(account).toMatchObject({ status: 201, body: { id: expect.any(String) } });
  const nuria = world.as({ accountId: account.body.id });
  expect((await call(nuria, "/api/me")).body).toEqual({ id: account.body.id, club: null, alliance: null });

  const club = await call(nuria, "/api/club", { managerName: "Núria", clubName: "UE Llevant" });
  const alliance = await call(nuria, "/api/alliances", { name: "Els del Nord", tag: "NRD", founder: account.body.id });
  expect([club.status, alliance.status]).toEqual([201, 201]);
  expect((await call(nuria, "/api/me")).body).toEqual({
    id: account.body.id,
    club: { id: club.body.id, name: "UE Llevant" },
    alliance: { id: alliance.body.id, name: "Els del Nord", tag: "NRD", role: "jarl" },
  });
});

test("a query is answered for the caller as things stand, not as they were at the last request", async () => {
  const { accountId } = await world.account();
  const headers = { cookie: await world.as({ accountId }).cookie() };
  const stock = () => call(null, "/api/queries/ground.stock", undefined, headers);
  expect([(await stock()).status, (await stock()).status]).toEqual([403, 403]);
  await world.as({ accountId }).do("club.found", { managerName: "Núria", clubName: "UE Llevant" });
  expect([(await stock()).status, (await stock()).status]).toEqual([200, 200]);
  await world.db.account.update({ where: { id: accountId }, data: { sessionVersion: 2 } });
  expect([(await stock()).status, (await stock()).status]).toEqual([401, 401]);
});

test.each(["-5", "0.5", "1e309", '"5"', String(2 ** 53), "null"])(
  "the amount %s gets a 400 that names the field, and nothing moves",
  async (amount) => {
    const club = await world.club();
    const { status, body } = await call(club, BUY, `{"gold": ${amount}}`);
    expect(status).toBe(400);
    expect(body.error).toMatchObject({ field: "gold", message: expect.stringMatching(/^gold: This must be/) });
    expect(await club.ask("ground.stock")).toMatchObject({ gold: 1000 });
  },
);

test("each kind of refusal has its status, a code and a message", async () => {
  const [club, clubless] = [await world.club(), await world.account()];
  const refusals = [
    [400, "common.notJson", await call(club, BUY, "{gold")],
    [400, "common.wrongType", await call(club, BUY, "[]")],
    [400, "common.required", await call(club, BUY, "")],
    [401, "common.signedOut", await call(null, BUY, {})],
    [401, "common.signedOut", await call(null, "/api/me", undefined, { cookie: "next-auth.session-token=forged" })],
    [403, "common.noClub", await call(clubless, BUY, { gold: 1 })],
    [403, "common.foreignOrigin", await call(club, BUY, { gold: 1 }, { origin: "http://banda.test.example" })],
    [403, "common.foreignOrigin", await call(club, BUY, { gold: 1 }, { origin: "null" })],
    [404, "common.unknownName", await call(club, "/api/commands/constructor", {})],
    [404, "common.unknownName", await call(club, "/api/nothing")],
    [405, "common.wrongMethod", await call(club, BUY)],
    [409, "common.notEnough", await call(club, BUY, { gold: 1001 })],
    [413, "common.tooLarge", await call(club, BUY, { gold: 1, padding: "x".repeat(65_536) })],
  ];
  for (const [status, code, answer] of refusals) {
    expect(answer).toMatchObject({ status, body: { error: { code, message: expect.stringContaining(" ") } } });
  }
  expect(await club.ask("ground.stock")).toMatchObject({ gold: 1000 });
});

test("a refusal comes as a 200 for whoever asks, with its status in a header that a success lacks", async () => {
  const [club, quiet] = [await world.club(), { "Banda-Quiet-Refusal": "1" }];
  const [refused, done] = [await call(club, BUY, { gold: 1001 }, quiet), await call(club, BUY, { gold: 1 }, quiet)];
  expect(refused).toMatchObject({ status: 200, body: { error: { code: "common.notEnough" } } });
  expect([refused, done].map(({ headers }) => headers.get("banda-quiet-refusal"))).toEqual(["409", null]);
});

test("the game's own pages are served", async () => {
  expect((await call(await world.club(), BUY, { gold: 1 }, { origin: "http://banda.test" })).status).toBe(200);
});

test("errors follow the browser's language until the person chooses", async () => {
  const message = async (headers) => (await call(null, "/api/me", undefined, headers)).body.error.message;
  expect(await message({ "accept-language": "ca,es;q=0.8" })).toBe("Antes tienes que iniciar sesión.");
  expect(await message({ "accept-language": "es", cookie: "banda-locale=en" })).toBe("Sign in first.");
});

test("a query string is read as its fields' types", async () => {
  const club = await world.club();
  expect((await call(club, "/api/queries/alliance.directory?page=2&search=12")).status).toBe(200);
  for (const page of ["two", "", "1.5", "-1"]) {
    expect((await call(club, `/api/queries/alliance.directory?page=${page}`)).body.error.field).toBe("page");
  }
});

test("too many requests get a 429 with the wait, and others are still served", async () => {
  const [eager, other] = [await world.club(), await world.club()];
  await world.restart({ RATE_LIMIT_SCALE: "0.005" });
  for (let sent = 0; sent < 3; sent++) expect((await call(eager, BUY, { gold: 1 })).status).toBe(200);
  const refused = await call(eager, BUY, { gold: 1 });
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await call(other, BUY, { gold: 1 })).status).toBe(200);
});

test("the API document describes every route, command and query", async () => {
  const { paths } = (await call(null, "/api/openapi.json")).body;
  const { routes, commands, queries } = world.runtime.game;
  for (const { path } of routes) expect(paths).toHaveProperty([path]);
  for (const { name } of commands) expect(paths).toHaveProperty([`/api/commands/${name}`, "post", "requestBody"]);
  for (const { name } of queries) expect(paths).toHaveProperty([`/api/queries/${name}`, "get", "parameters"]);
  expect(paths["/api/alliances"].post.requestBody.content["application/json"].schema).toMatchObject({
    required: ["name", "tag"],
    properties: { name: { type: "string", minLength: 3, maxLength: 30 } },
  });
});

describe("an idempotency key", () => {
  const key = { "idempotency-key": "once" };

  test("applies a request once, sent together or after a restart", { tags: "race" }, async () => {
    const club = await world.club();
    const answers = await Promise.all(Array.from({ length: 8 }, () => call(club, BUY, { gold: 600 }, key)));
    await world.restart();
    answers.push(await call(club, BUY, { gold: 600 }, key));
    expect(answers.map(({ status }) => status)).toEqual(Array(9).fill(200));
    expect(await club.ask("ground.stock")).toMatchObject({ gold: 400 });
  });

  test("gives the first answer even when the request took away the right to repeat it", async () => {
    const club = await world.club();
    await club.do("alliance.found", { name: "Brief", tag: "BR" });
    await club.do("alliance.leave", {}, "bye");
    expect(await club.do("alliance.leave", {}, "bye")).toEqual({});
  });

  test("is refused with another body, and is the account's own", async () => {
    const [club, other] = [await world.club(), await world.club()];
    await call(club, BUY, { gold: 1 }, key);
    expect(await call(club, BUY, { gold: 2 }, key)).toMatchObject({ status: 409 });
    await call(other, BUY, { gold: 1 }, key);
    expect(await other.ask("ground.stock")).toMatchObject({ gold: 999 });
  });

  test("isn't used up by a refusal", async () => {
    const club = await world.club();
    expect((await call(club, BUY, { gold: 5000 }, key)).status).toBe(409);
    expect((await call(club, BUY, { gold: 5 }, key)).status).toBe(200);
  });
});
