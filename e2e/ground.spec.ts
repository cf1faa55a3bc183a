import { readFile } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { findChromium } from "@/tools/chromium";
import { expect, expectAccessible, PHONE, test } from "./harness";
import { expectAccessibleInBothThemes, openLive } from "./harness/pages";

test.use({ settings: { WORLD_SPEED: "10" } });

const press = (scope: Pick<Locator, "getByRole">, name: string | RegExp) =>
  scope.getByRole("button", { name }).press("Enter");

test("a newcomer collects, builds, moves, paves and runs a drill from the list, by keyboard", async ({ newPerson }) => {
  const ana = await newPerson();
  const { page } = ana;
  const [store, dialog] = [page.getByRole("link", { name: "Open the ledger" }), page.getByRole("dialog")];
  const card = (name: string) => page.locator("section", { has: page.getByRole("heading", { name, exact: true }) });
  await openLive(page, "/ground/list");
  await press(page, "Collect all");
  await expect(store).toContainText("1,720");

  await press(page, /^Build$/);
  await expect(dialog).toContainText("It needs the Clubhouse at level 2.");
  await expectAccessible(page);
  await press(dialog, "Choose a spot: Gym");
  await dialog.getByLabel("Column").fill("15");
  await expect(dialog.getByRole("status")).toHaveText("Another building stands there.");
  await dialog.getByLabel("Column").fill("39");
  await expect(dialog.getByRole("status")).toHaveText("That would stick out over the edge of the ground.");
  await dialog.getByLabel("Column").fill("5");
  await page.keyboard.press("Enter");
  await expect(store).toContainText("1,520");
  await expect(card("Gym")).toContainText("Level 1 of 10");
  await expect(page.getByText("The builders have finished: Gym, level 1.")).toBeVisible();

  await press(card("Gym"), "Move");
  await dialog.getByLabel("Row").fill("21");
  await page.keyboard.press("Enter");
  await expect(card("Gym")).toContainText("Column 5, row 21");
  await expect(card("Gym").getByRole("button", { name: "Move" })).toBeFocused();
  await press(card("Shop"), "Pave the way");
  await expect(card("Shop")).toContainText("Cobbles to the gate add 15% to its takings.");
  await expectAccessibleInBothThemes(page);

  await page.getByRole("radio", { name: "Tiles" }).press("Space");
  await page.getByRole("radio", { name: "Dirt" }).press("Space");
  await press(page, "Lay the tiles");
  await expect(page.getByText("There now: Dirt 16")).toBeVisible();

  await page.getByRole("radio", { name: "Footballers" }).press("Space");
  const footballer = page.getByRole("listitem").filter({ hasText: "Energy" }).first();
  await press(footballer, /^Train$/);
  await expect(footballer).toContainText("Training");
  await press(footballer, "Take the chance");
  await press(dialog, "Without the clock");
  const call = dialog.getByText(/^The gap is/);
  const gap = await call.innerText();
  await expectAccessible(page);
  await page.keyboard.press(gap.includes("left") ? "ArrowLeft" : gap.includes("right") ? "ArrowRight" : "ArrowUp");
  await expect(dialog).toContainText("In! This drill gives 50% more.");
  await press(dialog, "Back to work");
  await expect(footballer).toContainText("Bonus won");

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export the club" }).press("Enter");
  const exported = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(exported).toMatchObject({ version: 1, club: { name: ana.clubName } });
});

test("someone on a phone finds a neighbour's ground, and sees no works or levels", async ({ newPerson }) => {
  const [ana, { page }] = [await newPerson(), await newPerson({ ...PHONE, locale: "es" })];
  await ana.command("ground.build", { kind: "cafe", x: 2, y: 2 });
  await openLive(page, "/ground/visit");
  await page.getByLabel("Buscar un club").fill(ana.clubName.toUpperCase());
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole("link", { name: ana.clubName }).tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(ana.clubName);
  await expect(page.getByRole("heading", { name: "Sede del club" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/nivel|obras/i);
  await expectAccessible(page);
});

test("offline, the ground shows as last seen and says so, with a note on return, until its owner signs out", async ({
  newPerson,
  server,
}) => {
  const ana = await newPerson();
  const { page, context } = ana;
  ana.tolerate(/net::ERR_|WebSocket connection to|Failed to fetch/);
  await openLive(page, "/ground/list");
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("/offline")))).toBe(true);

  await context.setOffline(true);
  await page.reload();
  await expect(page.getByText("This is your ground as last seen")).toBeVisible();
  await expect(page.getByRole("main")).toContainText(ana.clubName);
  await expect(page.locator("canvas[data-view]")).toBeVisible();
  await ana.command("ground.upgrade", { kind: "clubhouse" });
  await server.sql(`UPDATE "Ground" SET "seenAt" = "seenAt" - interval '2 hours' WHERE id = $1`, [ana.clubId]);
  await expect.poll(async () => (await ana.query("ground.mine")).buildings[0].level).toBe(2);
  await context.setOffline(false);

  const note = page.getByRole("status").filter({ hasText: "While you were away" });
  await expect(note).toContainText(/2 hours ago.*Clubhouse.*2/);
  await press(note, /./);
  await expect(note).toBeHidden();
  await page.locator("[data-connection=live]").waitFor({ state: "attached" });
  await page.getByRole("button", { name: "Account and settings" }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.waitForURL("**/welcome");
  await context.setOffline(true);
  await page.goto("/ground");
  await expect(page.getByText("no ground is kept on this device")).toBeVisible();
});

test("Chromium finds nothing against installing the game", async ({ playwright, server }) => {
  const executablePath = findChromium({ whole: true });
  test.skip(
    /headless.shell/.test(executablePath ?? ""),
    "CHROMIUM_PATH names a headless shell, which installs nothing",
  );
  // An ordinary test's browser is incognito, where nothing can be installed.
  const profile = await playwright.chromium.launchPersistentContext("", { executablePath, channel: "chromium" });
  const page = await profile.newPage();
  const browser = await profile.newCDPSession(page);
  const objections = async (address: string) => {
    await page.goto(server.url + address);
    return (await browser.send("Page.getInstallabilityErrors")).installabilityErrors.map(({ errorId }) => errorId);
  };
  expect(await objections("/api/health")).toContain("no-manifest");
  expect(await objections("/welcome")).toEqual([]);
  await profile.close();
});

test("a home match begins with the bus, the crowd and the line-ups, which can be skipped", async ({ newPerson }) => {
  const coach = await newPerson();
  const { page } = coach;
  async function nextHomeMatch(): Promise<string> {
    const { matchId } = await coach.command("career.playWeek");
    if ((await coach.query("match.state", { matchId })).side === "home") return matchId;
    await coach.command("match.advance", { matchId, step: 0, view: "result" });
    return nextHomeMatch();
  }
  const matchId = await nextHomeMatch();
  const { teams } = await coach.query("match.state", { matchId });
  const kickOff = page.getByRole("heading", { name: "Ready for kick-off" });

  await page.goto(`/match/${matchId}`);
  await expect(page.getByText(`Here comes the ${teams.away.name} bus`)).toBeVisible();
  await expect(kickOff).toBeHidden();
  const sheet = page.locator("section", { has: page.getByRole("heading", { name: teams.away.name, exact: true }) });
  await expect(sheet.getByRole("listitem")).toHaveCount(11);
  await expect(kickOff).toBeVisible();

  await openLive(page, `/match/${matchId}`);
  await press(page, "Skip to the match");
  await expect(page.getByRole("img", { name: "Your ground filling up" })).toBeHidden({ timeout: 5000 });
  await expect(kickOff).toBeVisible();
});
