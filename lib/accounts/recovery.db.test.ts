import { afterAll, expect, test } from "vitest";
import { reader } from "@/lib/platform/context";
import { HOUR, MINUTE } from "@/lib/platform/rules/time";
import { race } from "@/test/alliance";
import { callApi } from "@/test/http";
import { startMailServer } from "@/test/mail-server";
import { PASSWORD, useWorld } from "@/test/world";
import { makeOperatorLink, makeResetLink } from "./links";
import { checkProvider } from "./providers";
import { checkCredentials } from "./sign-in";

const mail = await startMailServer();
afterAll(mail.stop);
const world = useWorld({ settings: { SMTP_URL: mail.url, PUBLIC_URL: "https://banda.example.org" } });

const NEW = "a newer password";
const visitor = world.as({ address: "192.0.2.1" });
const tokenOf = (link: string) => link.replace(/.*\//, "");
const opens = async (email: string, password: string) =>
  (await checkCredentials(world.runtime, { email, password, address: "192.0.2.1" })) !== null;
const statusOf = async (person) => (await callApi(world, person, "/api/me")).status;

test("a mailed link sets a new password once, and ends the old sessions and links", { tags: "race" }, async () => {
  const núria = await world.account();
  await visitor.do("account.askForReset", { email: núria.email });
  const earlier = tokenOf(mail.lastLink());
  await visitor.do("account.askForReset", { email: ` ${núria.email.toUpperCase()} `, locale: "es" });
  const subject = "Una contraseña nueva para Banda";
  expect(mail.letters.at(-1)).toMatchObject({ to: [núria.email], from: "banda@banda.example.org", subject });
  expect(mail.lastLink()).toMatch(/^https:\/\/banda\.example\.org\/reset\/[\w-]{32}$/);
  const token = tokenOf(mail.lastLink());
  expect(JSON.stringify(await world.db.oneTimeLink.findMany())).not.toContain(token);

  await expect(visitor.do("account.resetPassword", { token, password: "short" })).rejects.toMatchObject({
    status: 400,
  });
  expect(await statusOf(núria)).toBe(200);
  const reset = (used: string) => visitor.do("account.resetPassword", { token: used, password: NEW });
  expect(await race([reset(token), reset(token)])).toEqual(["account.staleLink", "ok"]);
  await expect(reset(earlier)).rejects.toMatchObject({ code: "account.staleLink" });
  expect([await opens(núria.email, NEW), await opens(núria.email, PASSWORD)]).toEqual([true, false]);
  expect(await statusOf(núria)).toBe(401);
});

test("an inbox gets three links an hour, each good for two, and an unknown address gets none", async () => {
  const { email } = await world.account();
  const ask = (address = email) => visitor.do("account.askForReset", { email: address });
  const before = mail.letters.length;
  await ask("nobody@example.org");
  for (let count = 0; count < 3; count++) await ask();
  await expect(ask()).rejects.toMatchObject({ status: 429, params: { seconds: 3600 } });
  expect(mail.letters.length - before).toBe(3);

  const token = tokenOf(mail.lastLink());
  world.pass(2 * HOUR - 1);
  expect(await visitor.ask("account.link", { token })).toEqual({ purpose: "reset" });
  world.pass(1);
  await expect(visitor.do("account.resetPassword", { token, password: NEW })).rejects.toMatchObject({ status: 404 });
  await ask();
});

test("a mail that can't be sent is said so and leaves no link, and a world without mail says what to do", async () => {
  await world.restart({ LOG_LEVEL: "silent" });
  await visitor.do("account.create", { name: "Pau", email: "pau@full.test", password: PASSWORD });
  const ask = () => visitor.do("account.askForReset", { email: "pau@full.test" });
  await expect(ask()).rejects.toMatchObject({ status: 503, code: "common.mailFailed" });
  expect(await world.db.oneTimeLink.count()).toBe(0);
  await world.restart({ SMTP_URL: "" });
  await expect(ask()).rejects.toMatchObject({ code: "account.noMail" });
});

test("a new password or address needs the current password, and signing out everywhere ends the session", async () => {
  const [pau, other] = [await world.account(), await world.account()];
  const wrong = { code: "account.wrongPassword", params: { field: "current" } };
  const edit = (email: string, current?: string) => pau.do("account.edit", { name: "Pau", email, current });
  const link = await makeResetLink(reader(world.runtime), pau.accountId);
  await edit(pau.email);
  await expect(edit("pau@example.org")).rejects.toMatchObject(wrong);
  await expect(edit(other.email, PASSWORD)).rejects.toMatchObject({ code: "account.emailInUse" });
  await edit(" Pau@Example.org", PASSWORD);
  expect(await pau.ask("account.settings")).toMatchObject({ name: "Pau", email: "pau@example.org" });
  expect(await visitor.ask("account.link", { token: tokenOf(link) })).toEqual({ purpose: null });

  await expect(pau.do("account.changePassword", { current: NEW, password: NEW })).rejects.toMatchObject(wrong);
  await pau.do("account.changePassword", { current: PASSWORD, password: NEW });
  expect([await statusOf(pau), await statusOf(other), await opens("pau@example.org", NEW)]).toEqual([401, 200, true]);
  await other.do("account.signOutEverywhere");
  expect([await statusOf(other), await opens(other.email, PASSWORD)]).toEqual([401, true]);
});

test("the first operator's links make one operator, and no link does another's work", { tags: "race" }, async () => {
  const [one, two] = [await world.account(), await world.account()];
  const make = async () => tokenOf((await makeOperatorLink(reader(world.runtime))) ?? "");
  const [first, second] = [await make(), await make()];
  const reset = tokenOf(await makeResetLink(reader(world.runtime), one.accountId));
  await expect(one.do("account.claimWorld", { token: reset })).rejects.toMatchObject({ status: 404 });
  await expect(one.do("account.resetPassword", { token: first, password: NEW })).rejects.toMatchObject({ status: 404 });

  const claims = [one.do("account.claimWorld", { token: first }), two.do("account.claimWorld", { token: second })];
  expect(await race(claims)).toEqual(["account.staleLink", "ok"]);
  expect(await world.db.account.count({ where: { role: "operator" } })).toBe(1);
  expect(await make()).toBe("");
});

test("a provider opens only an account that it made or was linked to, whatever address it claims", async () => {
  const pau = await world.account();
  const vouch = (caller, subject: string, email?: string) =>
    checkProvider(world.runtime, caller, { provider: "club", subject, email, name: "\0" });
  expect(await vouch({}, "1", pau.email.toUpperCase())).toBe("emailTaken");
  expect(await vouch({}, "1")).toBe("noEmail");
  const allow = (current = PASSWORD) => pau.do("account.allowLinking", { current });
  await expect(allow("a guess")).rejects.toMatchObject({ code: "account.wrongPassword" });
  expect(await vouch(pau, "1"), "an open tab is not enough").toBe("unconfirmed");
  await allow();
  world.pass(10 * MINUTE);
  expect(await vouch(pau, "1")).toBe("unconfirmed");
  await allow();
  expect(await vouch(pau, "1")).toMatchObject({ id: pau.accountId });
  expect(await vouch(pau, "another"), "the password is good for one link").toBe("unconfirmed");
  expect(await vouch({}, "1")).toMatchObject({ id: pau.accountId });

  const laia = world.as({ accountId: (await vouch({}, "2", "Laia@example.org")).id });
  expect(await laia.ask("account.settings")).toMatchObject({ name: "laia", hasPassword: false });
  expect(await opens("laia@example.org", "")).toBe(false);
  expect(await vouch(pau, "2")).toBe("linkedElsewhere");
  await expect(laia.do("account.unlink", { provider: "club" })).rejects.toMatchObject({
    code: "account.needsPassword",
  });
  await pau.do("account.unlink", { provider: "club" });
  expect(await vouch({}, "1")).toBe("noEmail");

  await allow();
  expect(await vouch(pau, "a thief")).toMatchObject({ id: pau.accountId });
  const token = tokenOf(await makeResetLink(reader(world.runtime), pau.accountId));
  await pau.do("account.resetPassword", { token, password: NEW });
  expect(await vouch({}, "a thief"), "recovering an account shuts its other doors").toBe("noEmail");
});
