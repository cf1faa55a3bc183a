import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test, uniqueWord } from "./harness";
import { expectAccessibleInBothThemes, openLive } from "./harness/pages";
import { Person } from "./harness/person";

const caseAbout = (page: Page, kind: string, club: string) =>
  page.getByRole("link").filter({ hasText: kind }).filter({ hasText: club });

test("two accounts in one browser are flagged; one is banned, loses its open tab, and wins its appeal", async ({
  newPerson,
  newVisitor,
  server,
}) => {
  test.slow();
  const [referee, assessor] = [await newVisitor(), await newVisitor({ ...PHONE, locale: "es" })];
  for (const moderator of [referee, assessor]) {
    await moderator.signUp();
    await server.sql(`UPDATE "Account" SET role = 'moderator' WHERE id = $1`, [moderator.id]);
  }
  const desk = referee.page;
  await desk.goto("/moderation");

  const first = await newPerson({ ...PHONE, takesFingerprint: true });
  const { page } = first;
  const second = new Person(`Pau ${uniqueWord()}`, first.context, page);
  await second.signUp();
  await second.foundClub(`UE ${uniqueWord()}`);
  const outside: string[] = [];
  first.context.on(
    "request",
    (request) =>
      void (request.url().startsWith("http") && !request.url().startsWith(server.url) && outside.push(request.url())),
  );
  await openLive(page, "/inbox");

  const flag = caseAbout(desk, "Multi-account flag", first.clubName).filter({ hasText: second.clubName });
  await expect(flag).toBeVisible({ timeout: 60_000 });
  await expectAccessible(desk);
  await expect.poll(async () => (await second.query("fairPlay.visits")).visits.at(-1).fingerprint).not.toBeNull();
  expect(outside, "the fingerprint is taken with no third party").toEqual([]);
  await flag.click();
  await expect(desk.getByText("The same browser, by its device cookie")).toBeVisible();
  await desk.getByRole("radio", { name: "Ban", exact: true }).check();
  await expect(desk.getByText("Yours until")).toBeVisible();
  await desk.getByRole("checkbox", { name: second.clubName }).check();
  await desk.getByLabel("Reason").fill("One person, two clubs.");
  await expectAccessibleInBothThemes(desk);
  first.tolerate(/status of 403/);
  await desk.getByRole("button", { name: "Give the ruling" }).click();

  await expect(page.getByRole("heading", { name: "This account is banned" })).toBeVisible();
  await expect(page.getByText("One person, two clubs.")).toBeVisible();
  expect((await first.context.request.get("/api/queries/ground.stock")).status()).toBe(403);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Appeal" }).click();
  await page.getByLabel("Your side").fill("That club is my sister's.");
  await page.getByRole("button", { name: "Send the appeal" }).click();
  await expect(page.getByText("Appeal waiting")).toBeVisible();

  await desk.getByRole("link", { name: "Queue" }).click();
  await expect(desk.getByText(/left to other moderators/)).toBeVisible();
  const hearing = assessor.page;
  await hearing.goto("/moderation");
  await caseAbout(hearing, "Recurso", second.clubName).click();
  await hearing.getByRole("radio", { name: "Anularla" }).check();
  await hearing.getByLabel("Motivo").fill("Declare your household.");
  await expectAccessible(hearing);
  await hearing.getByRole("button", { name: "Resolver el recurso" }).click();

  await expect(page.getByRole("heading", { name: "You are free to play" })).toBeVisible();
  await expect(page.getByText("Declare your household.")).toBeVisible();
  await page.getByRole("link", { name: "Go to your club" }).click();
  await expect(page.locator("[data-connection=live]")).toBeAttached();
  await desk.getByRole("link", { name: "Log" }).click();
  await expect(desk.getByText(`Appeal granted: Banned · ${second.clubName}`)).toBeVisible();
});

test("a household is declared and confirmed, and reported names are changed and put back", async ({
  newPerson,
  server,
}) => {
  const [marta, jordi] = [await newPerson(), await newPerson(PHONE)];
  await marta.page.goto("/account");
  await marta.page.getByLabel("Your housemate’s club").fill(jordi.clubName.toLowerCase());
  await marta.page.getByRole("button", { name: "Declare" }).click();
  await expect(marta.page.getByText("Has yet to confirm it")).toBeVisible();
  await jordi.page.goto("/account");
  await jordi.page.getByRole("button", { name: "We do", exact: true }).click();
  await expect(jordi.page.getByText("Confirmed")).toBeVisible();
  await expectAccessible(jordi.page);

  const name = `Rude ${uniqueWord()}`;
  const rude = await newPerson();
  const { id } = await rude.command("alliance.found", { name, tag: uniqueWord(4) });
  await server.sql(`UPDATE "Account" SET role = 'moderator' WHERE id = $1`, [marta.id]);
  const { page } = marta;
  await openLive(page, `/alliance/${id}`);
  await page.getByRole("button", { name: "Report", exact: true }).click();
  await page.getByRole("button", { name: "Send the report" }).click();
  await expect(page.getByText("A moderator will look at it.")).toBeVisible();
  await page.goto("/moderation");
  await caseAbout(page, "Reported name", name).click();
  await page.getByRole("radio", { name: "Rename" }).check();
  await page.getByLabel("New text").fill(`Polite ${uniqueWord()}`);
  await page.getByRole("button", { name: "Give the ruling" }).click();
  const nameNow = async () => (await jordi.query("alliance.profile", { allianceId: id })).name;
  await expect.poll(nameNow).toMatch(/^Polite/);
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("dialog").getByLabel("Reason").fill("It was a surname.");
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect.poll(nameNow).toBe(name);

  const playerId = (await rude.query("squad.tactics")).duties.captain;
  await rude.command("squad.renamePlayer", { playerId, firstName: "Pau", lastName: "Rudeword" });
  await openLive(jordi.page, `/ground/${rude.clubId}`);
  await jordi.page.getByRole("button", { name: "Report name" }).click();
  await jordi.page.getByText("Its players’ names").click();
  await jordi.page.getByRole("button", { name: "Send the report" }).click();
  await page.getByRole("link", { name: "Queue" }).click();
  await caseAbout(page, "Reported name", "Rudeword").click();
  await page.getByRole("radio", { name: "Rename" }).check();
  await page.getByLabel("New text").fill("Polite");
  await page.getByRole("button", { name: "Give the ruling" }).click();
  await expect
    .poll(async () => (await rude.query("squad.players")).players.find((one) => one.id === playerId).lastName)
    .toBe("Polite");
});
