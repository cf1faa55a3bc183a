import { expect, expectAccessible, PHONE, test } from "./harness";
import { continueButton } from "./harness/career";
import { openLive } from "./harness/pages";

test("a coach plans the week, holds a session, reads its report and sees it on a player's sheet", async ({
  newPerson,
}) => {
  const coach = await newPerson(PHONE);
  const { page } = coach;
  await coach.command("scene.skip");
  await openLive(page, "/club/training");
  await page.getByRole("button", { name: "Recovery" }).tap();
  await expect(page.getByRole("group", { name: "Thursday" }).getByLabel("First block")).toHaveValue("rest");
  const tuesday = page.getByRole("group", { name: "Tuesday" });
  await tuesday.getByLabel("First block").selectOption("Physical");
  await tuesday.getByLabel("Second block").selectOption("Positional attack");
  await tuesday.getByRole("radio", { name: "High" }).check();
  await expect
    .poll(async () => (await coach.query("training.plan")).sessions?.[0])
    .toEqual({ intensity: "high", blocks: ["physical", "positionalAttack"] });

  await continueButton(page).click();
  await expect(page.getByRole("heading", { name: "Session report" })).toBeVisible();
  const { present } = (await coach.query("training.report", { ago: 1 })).session;
  await expect(page.getByRole("heading", { name: `${present.length} came` })).toBeVisible();
  await page.getByRole("radio", { name: "Thursday" }).check();
  await expect(page.getByText(/^Thursday, August/)).toBeVisible();
  await expectAccessible(page);

  await openLive(page, "/club/squad");
  await page.getByRole("radio", { name: "Dressing room" }).check();
  await expectAccessible(page);
  await page.getByRole("button", { name: present[0].name }).click();
  await expect(
    page
      .getByRole("dialog")
      .getByRole("button", { name: /^0(\.\d)?$/ })
      .first(),
  ).toBeVisible();
  await page.getByRole("tab", { name: "Mood" }).click();
  await expect(page.getByRole("meter", { name: "Playing time" })).toBeVisible();
  await expectAccessible(page);
});

test("a coach registers one trialist and lets another go", async ({ newPerson }) => {
  const coach = await newPerson();
  const { page } = coach;
  await openLive(page, "/club/squad");
  const trialists = page.getByRole("button", { name: /On trial/ });
  await trialists.first().click();
  await page.getByRole("button", { name: "Register him" }).click();
  await expect(page.getByRole("button", { name: "Register him" })).toBeHidden();
  await page.keyboard.press("Escape");

  await trialists.first().click();
  await page.getByRole("tab", { name: "Papers" }).click();
  await page.getByRole("button", { name: "Let him go" }).click();
  await page.getByRole("dialog", { name: /go\?$/ }).getByRole("button", { name: "Let him go" }).click();
  await expect(page.getByText("19 players, 1 of them on trial")).toBeVisible();
  await expect(trialists).toHaveCount(1);
});
