import type { Page } from "@playwright/test";
import type { GameServer } from "@/tools/game-server";
import { expect, expectAccessible, PHONE, test, uniqueWord, type Person } from "./harness";
import { allianceOf, confirm } from "./harness/alliance";
import { moveTo } from "./harness/joint";
import { expectAccessibleInBothThemes, openLive } from "./harness/pages";

const CELL = 48;

const mapOf = (page: Page) => page.getByRole("application");
const panelAt = (page: Page, x: number, y: number) => page.getByRole("region", { name: `(${x}, ${y})` });

const giveDrummers = (server: GameServer, { clubId }: Person, count: number) =>
  server.sql(`INSERT INTO "Garrison" ("siteId", "homeId", "clubId", troops) VALUES ($1, $1, $1, $2)`, [
    clubId,
    [0, count, 0, 0, 0, 0, 0, 0],
  ]);

const runNow = (server: GameServer, job: string, siteId: string) =>
  server.sql(`UPDATE "Job" SET "dueAt" = now() WHERE name = $1 AND $2 = ANY(subjects)`, [job, `club:${siteId}`]);

async function middleOf(page: Page) {
  await expect(mapOf(page)).toHaveAttribute("aria-busy", "false");
  const { x, y, width, height } = await mapOf(page).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** How many pixels of the marks' canvas have exactly this colour. */
const pixelsOf = (page: Page, colour: number[]) =>
  page
    .locator("main canvas")
    .nth(1)
    .evaluate((canvas: HTMLCanvasElement, wanted) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        count += Number(wanted.every((value, nth) => data[at + nth] === value));
      return count;
    }, colour);

async function sendEveryone(page: Page) {
  await page.getByRole("button", { name: "Everyone" }).click();
  await page.getByRole("button", { name: "Set off" }).click();
  await expect(page).toHaveURL("/world/movements");
}

test("the map is used by mouse, keys, search and list, and shows war and an away day as they come", async ({
  newPerson,
  server,
}) => {
  const [ana, pau] = [await newPerson(), await newPerson()];
  await moveTo(server, ana, -110, 110);
  await moveTo(server, pau, -113, 112);
  const { page } = ana;
  const areas = new Set<string>();
  page.on("request", (request) => request.url().includes("map.area") && areas.add(new URL(request.url()).search));
  await openLive(page, "/world");
  const { x, y } = await middleOf(page);
  expect([...areas]).toEqual(["?x=-4&y=3"]);

  await page.mouse.click(x - 3 * CELL, y - 2 * CELL);
  const panel = panelAt(page, -113, 112);
  await expect(panel.getByRole("heading")).toHaveText(pau.clubName);
  await expect(panel).toContainText("Beginner");
  await expect(panel.getByRole("link")).toHaveText(["Visit", "Write"]);
  await expect(panel.getByRole("button", { name: /friendly/i })).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press("Escape");
  await expect(mapOf(page)).toBeFocused();

  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 5 * CELL, y + CELL, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(x, y);
  await expect(page.getByText(/^\(-105, 111\) /)).toBeVisible();
  await page.mouse.wheel(0, -100);
  await page.mouse.move(x - 2 * CELL, y);
  await expect(page.getByText(/^\(-106, 111\) /)).toBeVisible();

  for (const key of ["-", "ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await panelAt(page, -107, 110).getByRole("link", { name: "Found a satellite" }).click();
  await expect(page).toHaveURL("/world/grounds/found?x=-107&y=110");
  await page.goBack();
  await expect(panelAt(page, -107, 110)).toBeVisible();

  await server.sql(`INSERT INTO "ProtectionForfeit" VALUES ($1, 0), ($2, 0)`, [ana.clubId, pau.clubId]);
  const [, theirs] = [await allianceOf(ana), await allianceOf(pau)];
  await middleOf(page);
  expect(await pixelsOf(page, [0xf4, 0x43, 0x36])).toBe(0);
  await ana.command("alliance.declareWar", { allianceId: theirs.id });
  await expect.poll(() => pixelsOf(page, [0xf4, 0x43, 0x36])).toBeGreaterThan(50);
  await giveDrummers(server, pau, 20);
  await pau.command("march.send", { toSiteId: ana.clubId, mission: "attack", troops: { drummers: 20 } });
  await expect(page.getByText(`An away day from ${pau.clubName} is coming`)).toBeVisible();
  await expect.poll(() => pixelsOf(page, [0xf2, 0x73, 0x5e])).toBeGreaterThan(150);

  const search = page.getByRole("searchbox", { name: "Search the map" });
  await search.fill("(0, 0)");
  await search.press("Enter");
  await expect(panelAt(page, 0, 0).getByRole("heading")).toHaveText("Yggdrasil Arena");
  await search.fill(pau.clubName.toLowerCase());
  await search.press("Enter");
  await expect(panel).toContainText("Enemy");
  await search.fill(theirs.name.toUpperCase());
  await page.getByRole("list", { name: "Results" }).getByRole("button").click();
  const rows = page.getByRole("list", { name: "Places" }).getByRole("button");
  await expect(rows).toHaveText([new RegExp(`${pau.clubName}.*Enemy.*3.6 cells`)]);
  await rows.click();
  await expect(panel.getByRole("link", { name: "Away day" })).toBeVisible();
  await expectAccessible(page);
  await panel.getByRole("link", { name: "Plan an attack" }).click();
  await expect(page).toHaveURL("/alliance/office/plans?x=-113&y=112");
  await page.goBack();
  await panel.getByRole("link", { name: "Away day" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(pau.clubName);
});

test("on a phone, in Spanish, the map is dragged, pinched and tapped", async ({ newPerson, server }) => {
  const nuria = await newPerson({ ...PHONE, locale: "es", clubName: uniqueWord(40) });
  await moveTo(server, nuria, 110, -110);
  const { page } = nuria;
  await openLive(page, "/world");
  const { x, y } = await middleOf(page);
  const screen = await nuria.context.newCDPSession(page);
  async function touch(...frames: number[][]) {
    for (const [nth, across] of frames.entries()) {
      const touchPoints = across.map((offset, id) => ({ x: x + offset, y, id }));
      await screen.send("Input.dispatchTouchEvent", { type: nth === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await touch([-30, 30], [-45, 45], [-60, 60]);
  await touch([0], [-CELL], [-2 * CELL], [-2 * CELL]);
  // A tap straight after a swipe may only stop the swipe.
  await expect(async () => {
    await page.touchscreen.tap(x - 2 * CELL, y);
    await expect(panelAt(page, 110, -110).getByRole("heading")).toHaveText(nuria.clubName, { timeout: 5000 });
  }).toPass();
  await expect(panelAt(page, 110, -110).getByRole("link", { name: "Ir al campo" })).toBeInViewport();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Cerrar" }).tap();
  await page.getByRole("radio", { name: "Lista" }).tap();
  await expect(page.getByRole("list", { name: "Lugares" }).getByRole("button").first()).toContainText(nuria.clubName);
  await expectAccessible(page);
});

test("a club claims a landmark and gives it up, then its alliance takes the arena and wins the era", async ({
  newPerson,
  server,
}) => {
  const ana = await newPerson();
  const { page, clubId } = ana;
  const alliance = await allianceOf(ana);
  await moveTo(server, ana, 60, 60);
  await server.sql(`INSERT INTO "Site" (id, kind, x, y) VALUES ('landmark_63_63', 'landmark', 63, 63)`, []);
  await giveDrummers(server, ana, 3000);
  await openLive(page, "/world");
  await page.getByRole("list", { name: "Within reach" }).getByRole("button", { name: "Market (63, 63)" }).click();
  const panel = panelAt(page, 63, 63);
  await expect(panel).toContainText("30 Regulars");
  await expect(panel.getByRole("button", { name: "Claim it" })).toHaveAccessibleDescription(/Clubhouse at level 5/);

  await server.sql(`UPDATE "Building" SET level = 5 WHERE "groundId" = $1 AND kind = 'clubhouse'`, [clubId]);
  await page.reload();
  await panel.getByRole("link", { name: "Claim it" }).click();
  await page.getByRole("textbox", { name: "Drummers" }).fill("100");
  await page.getByRole("button", { name: "Set off" }).click();
  await expect(page).toHaveURL("/world/movements");
  await openLive(page, "/world?x=63&y=63");
  await runNow(server, "march.arrive", clubId);
  await expect(panel).toContainText(`Held by ${ana.clubName}`);
  await expect(page.getByText(`${ana.clubName} claimed the market at (63, 63): +25% corn.`).first()).toBeVisible();
  await confirm(page, "Give it up");
  await expect(panel.getByRole("link", { name: "Claim it" })).toBeVisible();

  await page.getByRole("link", { name: "Competition" }).click();
  await page.getByRole("link", { name: "Arena", exact: true }).click();
  await expect(page.getByRole("button", { name: "March on the arena" })).toHaveAccessibleDescription(
    /It opens in 74 d/,
  );
  await server.sql(`UPDATE "Era" SET "opensAt" = 0`, []);
  await runNow(server, "arena.open", "arena");
  await expect(page.getByText(/In the stands: \d+ Stewards/)).toBeVisible();
  await page.getByRole("link", { name: "March on the arena" }).click();
  await sendEveryone(page);
  await openLive(page, "/world/arena");
  await runNow(server, "march.arrive", "arena");
  await expect(page.getByText(`${alliance.name} holds the arena`)).toBeVisible();
  await expect(page.getByRole("meter", { name: alliance.name })).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await runNow(server, "arena.crown", "arena");
  await expect(page.getByRole("heading", { level: 3, name: alliance.name })).toBeVisible();
  await expect(page.getByText("Era 2", { exact: true })).toBeVisible();
  await page.setViewportSize(PHONE.viewport);
  await expectAccessible(page);
});
