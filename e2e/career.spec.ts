import type { Locator, Page } from "@playwright/test";
import { SUMMER } from "@/lib/career/rules/calendar";
import { expect, expectAccessible, PHONE, test } from "./harness";
import { continueButton, playOut, playUntil, pressOnTo } from "./harness/career";
import type { Person } from "./harness/person";

const pitch = (page: Page) => page.getByRole("group", { name: /^(The eleven|El once)$/ }).getByRole("button");
const bench = (page: Page) => page.getByRole("group", { name: /^(Bench|Banquillo)$/ }).getByRole("button");
const elevenOf = async (coach: Person): Promise<string[]> => (await coach.query("squad.tactics")).eleven;

async function open({ page }: Person, path: string) {
  await page.goto(path);
  await page.locator("[data-connection=live]").waitFor({ state: "attached" });
}

async function centreOf(locator: Locator) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

test("from the president's welcome, Continue leads through a whole season and into the next", async ({ newPerson }) => {
  test.setTimeout(600_000);
  const coach = await newPerson();
  const { page } = coach;
  await open(coach, "/club");
  await expectAccessible(page);
  await continueButton(page).click();
  await page.getByRole("button", { name: "Promise promotion" }).click();
  await pressOnTo(coach, "kickOff");
  await open(coach, "/club/tactics");
  await page.getByRole("button", { name: "Kick off" }).click();
  await page.waitForURL(/\/match\//);
  const friendly = new URL(page.url()).pathname;

  await open(coach, "/club/league");
  await continueButton(page).click();
  await page.waitForURL(`**${friendly}`);
  await open(coach, "/club");
  await playOut(coach, friendly.replace("/match/", ""));
  await expect(page.getByRole("link", { name: "Read the report" })).toHaveAttribute("href", friendly);
  await page.getByRole("button", { name: "Play the week" }).click();
  await page.waitForURL(/\/match\//);

  await playUntil(coach, 1);
  await open(coach, "/club");
  await pressOnTo(coach, "callUp");
  await open(coach, "/club/call-up");
  await expect(page.getByRole("checkbox", { name: /On trial/, disabled: true }).first()).toBeVisible();
  await expectAccessible(page);
  const keepers = page.locator("section", { has: page.getByRole("heading", { name: "Keepers" }) });
  const called = keepers.getByRole("checkbox", { checked: true });
  while ((await called.count()) > 0) await called.first().click();
  await continueButton(page).click();
  await expect(page.getByRole("dialog")).toContainText("one of your best eleven");
  await page.getByRole("button", { name: "Announce it" }).click();
  await page.waitForURL(/tactics|scene/);
  await pressOnTo(coach, "kickOff");
  await open(coach, "/club/tactics");
  await expect(page.getByText(/\(not called up\)/).first()).toBeVisible();

  await page.goto("about:blank");
  await playUntil(coach, SUMMER);
  await open(coach, "/club");
  await expect(page.getByRole("heading", { name: "The season is over" })).toBeVisible();
  await expect(page.getByRole("rowheader")).toHaveCount(12);
  await expectAccessible(page);
  await continueButton(page).click();
  await expect(page.getByRole("banner")).toContainText("Friendly 1");

  await open(coach, "/club/history");
  await expect(page.getByText(`Coached by ${coach.name}.`)).toBeVisible();
  await open(coach, "/club/league");
  await page.getByLabel("Season").selectOption({ index: 1 });
  await expect(page.getByRole("heading", { name: "Final table" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("tab", { name: "Calendar" }).click();
  await expect(page.getByRole("link", { name: /^Report of/ }).first()).toHaveAttribute("href", friendly);
});

test("the sheet shows keeping only for keepers, explains its figures and renames a player", async ({ newPerson }) => {
  const coach = await newPerson();
  const { page } = coach;
  const sheet = page.getByRole("dialog");
  await open(coach, "/club");
  await page
    .getByRole("listitem")
    .filter({ hasText: /passport photo|my registration|club socks/ })
    .getByRole("button")
    .click();
  await expect(sheet.getByRole("button", { name: "Register him" })).toBeVisible();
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
  const finishing = sheet.getByRole("listitem").filter({ hasText: "Finishing" }).getByRole("button");
  const base = Number(await finishing.first().innerText());
  await expect(finishing.last()).toHaveText(String(Math.min(20, base + 1)));
  await finishing.last().click();
  await expect(page.getByRole("tooltip")).toContainText(`a base of ${base}, plus 1 for knowing the position.`);
  await page.keyboard.press("Shift+Tab");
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

  await expect(
    pitch(page)
      .last()
      .getByRole("img", { name: /stars?/, includeHidden: true }),
  ).toBeVisible();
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
  await expect.poll(() => elevenOf(coach)).not.toContain(before.bench[0]);

  await page.getByRole("radio", { name: "5-4-1" }).check();
  await page.getByRole("group", { name: "Attacking transition" }).getByRole("radio", { name: "Counter" }).check();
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

  // Carried to the foot of the window, a player brings the bench into view.
  await pitch(page).nth(2).hover();
  const [scrolled, start] = [await page.evaluate(() => scrollY), await centreOf(pitch(page).nth(2))];
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  await expect(pitch(page).nth(2)).toHaveCSS("opacity", "0.4");
  const foot = { x: 2, y: PHONE.viewport.height - 5 };
  await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [foot] });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 20);
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(pitch(page).nth(2)).toHaveCSS("opacity", "1");

  for (const path of ["/club", "/club/squad", "/club/call-up", "/club/tactics", "/club/league", "/club/history"]) {
    await open(coach, path);
    await expect(continueButton(page)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(PHONE.viewport.width);
  }
});
