import { expect, expectAccessible, PHONE, test } from "./harness";
import { openLive } from "./harness/pages";
import { banda } from "./harness/program";

test.skip(Boolean(process.env.E2E_BASE_URL), "These read the game's own output and database.");

test("the link printed at start makes an operator, who runs the world from its pages", async ({
  newPerson,
  newVisitor,
  server,
}) => {
  const [boss, marta] = [await newVisitor(PHONE), await newPerson()];
  await boss.signUp();
  const { page } = boss;
  await openLive(marta.page, "/inbox");
  await server.sql(
    `INSERT INTO "Job" (name, payload, subjects, "dueAt", attempts, "setAsideAt", "lastError")
     VALUES ('market.expireOffer', '{"offerId": "none"}', '{club:none}', now(), 5, now(), 'Error: the roller is stuck')`,
    [],
  );

  await expect.poll(() => server.output).toContain("/claim/");
  await page.goto(/http\S+\/claim\/\S+/.exec(server.output)?.[0] ?? "");
  await page.getByRole("button", { name: "Take the keys" }).click();
  await expect(page.getByText("the roller is stuck")).toBeVisible();
  await expect(page.getByText("Connections").locator("+ dd")).toHaveText(/[1-9]/);
  await expect(page.getByRole("heading", { name: /life/i })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Retry market.expireOffer" }).click();
  await expect(page.getByText("No event has failed.")).toBeVisible();

  await page.getByRole("link", { name: "Economy" }).click();
  await page.getByText("By source and by day").first().click();
  await expect(page.getByRole("cell", { name: /^source:/ }).first()).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Announcements" }).click();
  await page.getByLabel("Announcement", { exact: true }).fill("The bar shuts at <b>ten</b>");
  await page.getByRole("button", { name: "Post" }).click();
  const banner = marta.page.getByRole("complementary", { name: "From the operator" });
  await expect(banner).toContainText("The bar shuts at <b>ten</b>");
  await page.getByRole("button", { name: "Take down" }).click();
  await expect(banner).toBeHidden();

  await page.getByRole("link", { name: "People" }).click();
  await page.getByLabel("E-mail address").first().fill(marta.email);
  await page.getByLabel("Role", { exact: true }).selectOption("operator");
  await page.getByRole("button", { name: "Appoint", exact: true }).click();
  await marta.page.getByRole("button", { name: "Account and settings" }).click();
  await marta.page.getByRole("link", { name: "Run the world" }).click();
  await expect(marta.page.getByText("Clubs online")).toBeVisible();
  marta.tolerate(/status of 403/);
  await page.getByRole("button", { name: `Take the role away from ${marta.name}` }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Take the role away" }).click();
  await expect(marta.page).toHaveURL("/ground");

  await page.getByLabel("E-mail address").last().fill(marta.email);
  await page.getByRole("button", { name: "Make a link" }).click();
  await marta.page.goto(await page.getByLabel(`The link for ${marta.email}`).inputValue());
  await expect(marta.page.getByRole("heading", { name: "Choose a new password" })).toBeVisible();
  await expectAccessible(page);
});

test("the command line gives roles and reset links while the game runs, and metrics need a token or a role", async ({
  newVisitor,
  server,
  request,
}) => {
  const pau = await newVisitor();
  await pau.signUp();
  const metrics = () => pau.context.request.get("/api/metrics");
  const withToken = (token: string) => request.get("/api/metrics", { headers: { authorization: `Bearer ${token}` } });
  expect([(await metrics()).status(), (await withToken("a guess")).status()]).toEqual([403, 401]);
  const text = await (await withToken(server.settings.METRICS_TOKEN)).text();
  expect(text).toMatch(/^banda_accounts [1-9]/m);
  expect(text).toMatch(/^banda_http_request_duration_seconds_count\{kind="command",status="201"\} [1-9]/m);

  expect(await banda(["role", pau.email.toUpperCase(), "operator"], server.settings)).toMatchObject({ code: 0 });
  expect((await metrics()).status()).toBe(200);
  const stranger = await banda(["reset-link", "nobody@example.com"], server.settings);
  expect(stranger).toMatchObject({ code: 1, stderr: "No account has the address nobody@example.com.\n" });
  const { stdout } = await banda(["reset-link", pau.email], server.settings);
  expect(await pau.query("account.link", { token: stdout.trim().replace(`${server.url}/reset/`, "") })).toEqual({
    purpose: "reset",
  });
  for (const secret of [pau.password, pau.email]) expect(server.output).not.toContain(secret);
});

test("a large world says when its totals were counted, and that a broad search of a ranking is cut short", async ({
  newPerson,
  server,
}) => {
  const { page, email, clubId } = await newPerson();
  const copy = (table: string, [column, value]: string[], fields: string, count: number) =>
    server.sql(
      `INSERT INTO "${table}"
       SELECT (jsonb_populate_record(NULL::"${table}", to_jsonb(model) || jsonb_build_object('id', 'crowd' || n, ${fields}))).*
       FROM "${table}" model, generate_series(1, ${count}) n WHERE ${column} = $1`,
      [value],
    );
  try {
    await copy("Account", ["email", email], `'email', 'crowd' || n`, 1000);
    await server.sql(`UPDATE "Account" SET role = 'operator' WHERE email = $1`, [email]);
    await server.sql(`UPDATE "RankingEdition" SET hour = hour - 1`, []);
    await server.sql(`UPDATE "Job" SET "dueAt" = now() WHERE name = 'rankings.update'`, []);
    await expect(async () => {
      await page.goto("/operator");
      await expect(page.getByText(/Last count: \d/)).toHaveCount(2, { timeout: 2000 });
    }).toPass();
    await page.getByRole("link", { name: "Economy" }).click();
    await expect(page.getByText(/made and destroyed.*Last count: \d/)).toBeVisible();

    await copy("Club", ["id", clubId], `'name', 'Crowd' || n, 'nameKey', 'crowd' || n, 'accountId', 'crowd' || n`, 260);
    await openLive(page, "/world/rankings");
    const note = page.getByText("These are the best placed 250 matches.");
    await page.getByRole("searchbox").fill("crowd");
    await expect(note).toBeVisible();
    await page.getByRole("searchbox").fill("crowd257");
    await expect(page.getByRole("group", { name: "Rankings" }).getByRole("row")).toHaveCount(2);
    await expect(note).toBeHidden();
  } finally {
    // Other tests share this world.
    for (const table of ["Club", "Account"]) await server.sql(`DELETE FROM "${table}" WHERE id LIKE 'crowd%'`, []);
    await server.sql(`UPDATE "Account" SET role = NULL WHERE email = $1`, [email]);
    await server.sql(`DELETE FROM "Census"`, []);
  }
});
