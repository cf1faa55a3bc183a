import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test } from "./harness";
import type { Person } from "./harness/person";

const pitch = (page: Page) => page.getByRole("group", { name: /^(The eleven|El once)$/ }).getByRole("button");
const bench = (page: Page) => page.getByRole("group", { name: /^(Bench|Banquillo)$/ }).getByRole("button");
const continueButton = (page: Page) => page.getByRole("banner").getByRole("button", { name: "Continue" });
const elevenOf = async (coach: Person): Promise<string[]> => (await coach.query("squad.tactics")).eleven;

async function open({ page }: Person, path: string) {
  await page.goto(path);
  await page.locator("[data-connection=live]").waitFor({ state: "attached" });
}

async function centreOf(locator: Locator) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

async function playOut(coach: Person, matchId: string) {
  const { step } = await coach.query("match.state", { matchId });
  await coach.command("match.advance", { matchId, step, view: "result" });
}

test("Continue leads through the call-up and the eleven to a match, back into it, and on", async ({ newPerson }) => {
  const coach = await newPerson();
  const { page } = coach;
  await open(coach, "/club");
  await expectAccessible(page);
  await continueButton(page).click();

  await expect(page.getByText("17 called up")).toBeVisible();
  await expect(page.getByRole("checkbox", { name: /On trial/, disabled: true })).toHaveCount(3);
  await expectAccessible(page);
  await page.getByRole("checkbox", { name: /^9\. / }).uncheck();
  await continueButton(page).click();

  await expect(page.getByText(/\(not called up\)/)).toBeVisible();
  await expect(bench(page)).toHaveCount(5);
  await page.getByRole("button", { name: "Kick off" }).click();
  await page.waitForURL(/\/match\//);
  const matchPath = new URL(page.url()).pathname;

  await open(coach, "/club/league");
  await expect(page.getByRole("link", { name: /^Report of/ })).toHaveCount(0);
  await continueButton(page).click();
  await page.waitForURL(`**${matchPath}`);

  await open(coach, "/club");
  await playOut(coach, matchPath.replace("/match/", ""));
  await expect(page.getByRole("link", { name: "Read the report" })).toHaveAttribute("href", matchPath);
  await expect(page.getByRole("heading", { name: /Matchday 2/ })).toBeVisible();

  await page.getByRole("link", { name: "Full table" }).click();
  await expect(page.getByRole("rowheader")).toHaveCount(12);
  await expectAccessible(page);
  await page.getByRole("tab", { name: "Calendar" }).click();
  await expect(page.getByRole("tabpanel").getByRole("listitem")).toHaveCount(22);
  await expect(page.getByRole("link", { name: /^Report of/ })).toHaveAttribute("href", matchPath);
});

test("a list of ten says why it can't be announced", async ({ newPerson }) => {
  const coach = await newPerson();
  await open(coach, "/club/call-up");
  for (let count = 17; count > 10; count--) await coach.page.getByRole("checkbox", { checked: true }).first().click();
  await expect(coach.page.getByRole("button", { name: "Announce and pick the eleven" })).toHaveAccessibleDescription(
    "The list has 10, and needs at least 11 players.",
  );
  await expect(coach.page.getByText("There is no keeper on the list")).toBeVisible();
});

test("the sheet shows keeping only for keepers, explains its figures and renames a player", async ({ newPerson }) => {
  const coach = await newPerson();
  const { page } = coach;
  const sheet = page.getByRole("dialog");
  await open(coach, "/club/squad");
  await expectAccessible(page);
  await page.getByRole("button", { name: /Number 1, Goalkeeper/ }).click();
  await expect(sheet.getByRole("meter", { name: "Keeper aerial" })).toBeVisible();
  await expect(sheet.getByRole("meter", { name: "Aerial reach" })).toHaveCount(0);
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: /Number 9, Striker/ }).click();
  await expect(sheet.getByRole("meter", { name: "Aerial reach" })).toBeVisible();
  await expect(sheet.getByRole("meter", { name: "Saves" })).toHaveCount(0);
  await expectAccessible(page);
  await sheet.getByRole("listitem").filter({ hasText: "Finishing" }).getByRole("button").click();
  await expect(page.getByRole("tooltip")).toContainText("18.75% of his rating");

  await sheet.getByRole("tab", { name: "Papers" }).click();
  await sheet.getByLabel("Surname").fill(" ");
  await sheet.getByRole("button", { name: "Save the name" }).click();
  await expect(sheet.getByLabel("Surname")).toHaveAttribute("aria-invalid", "true");
  await sheet.getByLabel("Surname").fill("<b>Güell</b>");
  await sheet.getByRole("button", { name: "Save the name" }).click();
  await expect(sheet.getByRole("heading", { name: /<b>Güell<\/b>$/ })).toBeVisible();
});

test("the eleven is arranged by mouse and by keyboard, and survives a reload", async ({ newPerson }) => {
  const coach = await newPerson();
  const { page } = coach;
  const before = await coach.query("squad.tactics");
  await open(coach, "/club/tactics");
  await expectAccessible(page);

  await bench(page).first().hover();
  await page.mouse.down();
  const striker = await centreOf(pitch(page).last());
  await page.mouse.move(striker.x, striker.y, { steps: 8 });
  await page.mouse.up();
  await expect(pitch(page).last()).toHaveAccessibleName(/Out of position/);
  await expect.poll(async () => (await elevenOf(coach))[10]).toBe(before.bench[0]);

  await pitch(page).nth(1).press("Enter");
  await pitch(page).nth(2).press("Space");
  await expect(page.locator(":focus")).toHaveAttribute("aria-pressed", "false");
  await expect.poll(async () => (await elevenOf(coach)).slice(1, 3)).toEqual([before.eleven[2], before.eleven[1]]);

  await page.getByRole("button", { name: "Pick for me" }).click();
  await expect.poll(() => elevenOf(coach)).toEqual(before.eleven);

  await page.getByRole("radio", { name: "5-4-1" }).check();
  await page.getByRole("radio", { name: "Counter" }).check();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("radio", { name: "5-4-1" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Counter" })).toBeChecked();
});

test("on a phone, in Spanish, players swap by finger and no page scrolls sideways", async ({ newPerson }) => {
  const coach = await newPerson({ ...PHONE, locale: "es" });
  const { page } = coach;
  const before = await coach.query("squad.tactics");
  await open(coach, "/club/tactics");
  await pitch(page).last().tap();
  await bench(page).last().tap();
  await expect.poll(async () => (await elevenOf(coach))[10]).toBe(before.bench.at(-1));

  await pitch(page)
    .nth(2)
    .evaluate((player) => player.scrollIntoView({ block: "center" }));
  const [from, to] = [await centreOf(pitch(page).nth(2)), await centreOf(pitch(page).nth(3))];
  const finger = await page.context().newCDPSession(page);
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await expect(pitch(page).nth(2)).toHaveCSS("opacity", "0.4");
  await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await expect(pitch(page).nth(3)).not.toHaveCSS("box-shadow", "none");
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await elevenOf(coach)).slice(2, 4)).toEqual([before.eleven[3], before.eleven[2]]);

  for (const path of ["/club", "/club/squad", "/club/call-up", "/club/tactics", "/club/league"]) {
    await open(coach, path);
    await expect(page.getByRole("banner").getByRole("button", { name: "Continuar" })).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(PHONE.viewport.width);
  }
});
