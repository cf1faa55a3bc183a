import { expect, PHONE, test } from "./harness";
import { playOut } from "./harness/career";
import { expectAccessibleInBothThemes, openLive } from "./harness/pages";

test("a coach meets the president, makes a promise, and finds the story where he left it", async ({ newPerson }) => {
  const coach = await newPerson();
  const { page, name } = coach;
  const answers = page.getByRole("group", { name: "Your answer" });
  await openLive(page, "/club/scene");
  await expect(page.getByRole("log")).toContainText(`So you’re ${name}.`);
  await answers.getByRole("button", { name: "Promise promotion" }).press("Enter");
  await expect(page.getByRole("log")).toContainText(/the napkin goes in the safe.*confidence \+8/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "The first team talk" })).toBeFocused();

  await openLive(page, "/club/scene");
  await expect(answers.getByRole("button")).toHaveCount(4);
  await page.getByRole("button", { name: "Let the assistant answer" }).click();
  await expect(page.getByRole("main").getByText("Continue")).toBeVisible();

  await playOut(coach, (await coach.command("career.playWeek")).matchId);
  await openLive(page, "/club/scene");
  await answers.getByRole("button", { name: /a round.*-€40/ }).click();
  await expect(page.getByRole("log")).toContainText("Club finances -€40");

  await openLive(page, "/club/call-up");
  await expect(page.getByText("Promotion this season")).toBeVisible();
  await openLive(page, "/club/books");
  await expect(page.getByRole("button", { name: "-€40", exact: true })).toBeVisible();
  await page.getByRole("button", { name: "Let go: Txema Olalla" }).click();
  await expect(page.getByText("Leaves at the month’s end")).toBeVisible();
  await expect(page.getByText("From next month:")).toBeVisible();
});

test("the scene and the books are accessible on a phone, in Spanish", async ({ newPerson }) => {
  const { page } = await newPerson({ ...PHONE, locale: "es-ES" });
  await openLive(page, "/club/scene");
  await expect(page.getByRole("heading", { name: "La bienvenida del presidente" })).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await openLive(page, "/club/books");
  await page.getByText("sin retrasos").tap();
  await expectAccessibleInBothThemes(page);
});
