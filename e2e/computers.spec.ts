import { expect, expectAccessible, PHONE, test } from "./harness";

test("someone alone is answered by the computer's alliances, and climbs a battle ranking", async ({
  newPerson,
  server,
}) => {
  const ana = await newPerson();
  const { page } = ana;
  const applyTo = async (name: string) => {
    await page.goto("/alliance/directory");
    await page.getByRole("searchbox", { name: "Search by name or tag" }).fill(name);
    const link = page.getByRole("link", { name });
    await expect(link).toContainText("Computer");
    await link.click();
    await expect(page.getByText("The computer runs this alliance")).toBeVisible();
    await page.getByRole("button", { name: "Apply" }).click();
  };
  await applyTo("Els Llops de Fenrir");
  await expect(page.getByText("This is the rival.")).toBeVisible();
  await expect(page.getByText("We didn’t come to make friends.").first()).toBeVisible({ timeout: 30_000 });
  await applyTo("La Penya del Vermut");
  await expect(page.getByRole("heading", { name: "This is your alliance" })).toBeVisible({ timeout: 30_000 });
  await expectAccessible(page);

  await page.goto("/world/rankings");
  await page.getByRole("radio", { name: "Attacker" }).check();
  await expect(page.getByText("No points yet.")).toBeVisible();
  const [{ jarl }] = (await ana.query("alliance.directory", { search: "LLOP" })).alliances;
  const garrison = `INSERT INTO "Garrison" ("siteId", "homeId", "clubId", troops) VALUES ($1, $1, $1, $2)
    ON CONFLICT ("siteId", "homeId") DO UPDATE SET troops = excluded.troops`;
  await server.sql(garrison, [jarl.id, [0, 0, 31, 0, 0, 0, 0, 0]]);
  await server.sql(garrison, [ana.clubId, [0, 0, 0, 0, 600, 0, 0, 0]]);
  const order = { toSiteId: jarl.id, mission: "attack", troops: { scooterCrew: 600 } };
  const { marchId } = await ana.command("march.send", order);
  await server.sql(
    `WITH march AS (UPDATE "March" SET "arrivesAt" = "departedAt" WHERE id = $1 RETURNING "arrivesAt")
     UPDATE "Job" SET "dueAt" = now(), "worldDueAt" = march."arrivesAt" FROM march WHERE payload->'marchIds' ? $1`,
    [marchId],
  );
  await expect(page.getByText("Attacker: 1,050")).toBeVisible({ timeout: 30_000 });
  await page.setViewportSize(PHONE.viewport);
  await expectAccessible(page);
  await page.goto("/inbox");
  await expect(page.getByRole("main").getByRole("link", { name: `at ${jarl.name} (computer):` })).toBeVisible();
});
