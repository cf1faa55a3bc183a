import type { Page } from "@playwright/test";
import { expect, PHONE, test, uniqueWord } from "./harness";
import { allianceOf, confirm, say } from "./harness/alliance";
import { expectAccessible } from "./harness/accessibility";
import { openLive } from "./harness/pages";

const place = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Main" }).getByRole("link", { name, exact: true });
const banner = (page: Page) => page.getByRole("complementary", { name: "Circular" });

test("members see who is online and what is unread, and an officer takes a reported message down", async ({
  newPerson,
}) => {
  const [ana, biel, carla] = [await newPerson(), await newPerson(), await newPerson()];
  await allianceOf(ana, biel, carla);
  await openLive(ana.page, "/alliance");
  await expect(ana.page.getByText("1 of 3 online")).toBeVisible();
  await openLive(biel.page, "/inbox");
  await expect(ana.page.getByRole("list", { name: "Online now" })).toContainText(biel.clubName);

  for (const text of ["Good game", "You donkey"]) await carla.command("alliance.say", { text });
  await place(biel.page, "Alliance 2 unread").click();
  await expect(biel.page.getByRole("log")).toContainText(/New.*Good game.*You donkey/);
  await expect.poll(async () => (await biel.query("alliance.unread")).messageIds).toEqual([]);
  await biel.page.getByRole("button", { name: "Report", exact: true }).click();
  await biel.page.getByRole("button", { name: "Report this", description: "You donkey" }).click();
  await biel.page.getByRole("button", { name: "Send the report" }).click();
  await expect(biel.page.getByRole("log")).toContainText(/Good game.*You reported this message/);
  await expect(ana.page.getByRole("log")).toContainText("You donkey");

  const desk = await ana.context.newPage();
  await openLive(desk, "/alliance/office/reports");
  await expect(desk.getByRole("list", { name: "Reported messages" })).toContainText(/Insults or threats.*You donkey/);
  await expectAccessible(desk);
  await confirm(desk, "Take it down");
  await expect(desk.getByText("Not a card shown")).toBeVisible();
  await expect(ana.page.getByRole("log")).toContainText(/Good game.*Taken down by an officer/);
  await biel.page.close();
  await expect(ana.page.getByText("1 of 3 online")).toBeVisible();
});

test("a circular follows a member round the game, and every tab falls silent on expulsion", async ({ newPerson }) => {
  const [ana, biel] = [await newPerson(), await newPerson(PHONE)];
  await allianceOf(ana, biel);
  await ana.command("alliance.setRole", { clubId: biel.clubId, role: "hirdman" });
  const office = await biel.context.newPage();
  await openLive(office, "/alliance/office/circulars");
  await openLive(biel.page, "/inbox");
  await openLive(ana.page, "/alliance/office/circulars");
  for (const text of ["Bring oranges", `Sunday at ten ${uniqueWord(300)}`]) {
    await expect(ana.page.getByLabel("What everyone must know")).toBeEmpty();
    await ana.page.getByLabel("What everyone must know").fill(text);
    await ana.page.getByRole("button", { name: "Send to everyone" }).click();
    await expect(banner(biel.page)).toContainText(text);
  }
  await banner(office).getByRole("button", { name: "Read it all" }).click();
  await expectAccessible(office);
  await banner(biel.page).getByRole("button", { name: "Got it" }).click();
  await expect(banner(office)).toContainText("Bring oranges");
  await expect(ana.page.getByText("Read by 2 of 2")).toBeVisible();
  await expect(banner(ana.page)).toHaveCount(0);

  await ana.command("alliance.setRole", { clubId: biel.clubId, role: "karl" });
  await expect(office.getByLabel("What everyone must know")).toHaveCount(0);
  await place(office, "Alliance").click();
  await expect(office.getByRole("button", { name: "Send" })).toBeInViewport({ ratio: 1 });
  await say(office, "Why me?");
  await expect(office.getByRole("log")).toContainText("Why me?");
  await ana.command("alliance.say", { text: "You know why" });
  await ana.command("alliance.expel", { clubId: biel.clubId });
  await expect(office.getByRole("log")).toHaveCount(0);
  for (const tab of [office, biel.page]) {
    await expect(banner(tab)).toHaveCount(0);
    await expect(place(tab, "Alliance")).toBeVisible();
  }
});

test("two clubs write to each other with no reload, until one blocks the other", async ({ newPerson }) => {
  const [ana, biel] = [await newPerson(), await newPerson({ ...PHONE, clubName: uniqueWord(40) })];
  await openLive(biel.page, "/inbox");
  await openLive(ana.page, "/inbox/messages");
  await ana.page.getByLabel("Write to a club").fill(biel.clubName.slice(0, 12).toUpperCase());
  await ana.page.getByRole("link", { name: biel.clubName }).click();
  await say(ana.page, "<b>Coffee</b> for corn?");

  await biel.page.getByRole("link", { name: "Inbox, 1 unread" }).click();
  await biel.page.getByRole("list", { name: "Conversations" }).getByRole("link", { name: ana.clubName }).click();
  await expect(biel.page.getByRole("log")).toContainText("<b>Coffee</b> for corn?");
  await expect(biel.page.getByRole("link", { name: "Inbox", exact: true })).toBeVisible();
  await say(biel.page, "Never");
  await expect(ana.page.getByRole("log")).toContainText("Never");
  await expectAccessible(biel.page);

  await ana.page.getByRole("textbox", { name: "Message" }).fill("Go on");
  await confirm(biel.page, "Block");
  await expect(ana.page.getByText("doesn’t take messages from you")).toBeVisible();
  await biel.page.getByRole("button", { name: "Unblock" }).click();
  await expect(ana.page.getByRole("textbox", { name: "Message" })).toHaveValue("Go on");
});

test("a new club finds itself in the rankings, and sees its climb on the next day", async ({ newPerson, server }) => {
  const ana = await newPerson({ ...PHONE, clubName: uniqueWord(40) });
  const { page } = ana;
  const row = page.getByRole("row", { name: ana.clubName });
  const updateAfter = async (hours: number) => {
    await server.sql(`UPDATE "RankingHistory" SET hours = ARRAY(SELECT unnest(hours) - $1)`, [hours]);
    await server.sql(`UPDATE "RankingEdition" SET hour = hour - $1`, [hours]);
    await server.sql(`UPDATE "Job" SET "dueAt" = now() WHERE name = $1`, ["rankings.update"]);
  };
  await openLive(page, "/world?board=nonsense&page=-1");
  await expect(page.getByRole("row").filter({ hasText: "Computer" }).first()).toBeVisible();
  await page.getByRole("button", { name: "Find me" }).click();
  await expect(row).toContainText("New");
  await expect(row.getByRole("link")).toBeFocused();

  await updateAfter(1);
  await expect.poll(async () => (await ana.query("rankings.table")).own.rank).not.toBeNull();
  const { rank: firstRank } = (await ana.query("rankings.table")).own;
  await server.sql(`UPDATE "Building" SET level = 10 WHERE "groundId" = $1`, [ana.clubId]);
  await updateAfter(24);
  await expect.poll(async () => (await ana.query("rankings.table")).own.movement).toBeGreaterThan(0);
  const { rank } = (await ana.query("rankings.table")).own;
  await page.getByRole("searchbox").fill(ana.clubName.toLowerCase());
  await expect(page.getByRole("group", { name: "Rankings" }).getByRole("row")).toHaveCount(2);
  await expect(row.getByRole("img", { name: `Up ${firstRank - rank} since yesterday` })).toBeVisible();
  await expectAccessible(page);
  await row.getByRole("button", { name: "History of" }).click();
  await page.getByRole("dialog").getByText("The figures").first().click();
  await expect(page.getByRole("dialog").getByRole("row").last().getByRole("cell").nth(-2)).toHaveText(
    String(firstRank),
  );
  await page.keyboard.press("Escape");

  await page.getByRole("radio", { name: "Alliances" }).check();
  await expect(page.getByRole("link", { name: "Find an alliance" })).toBeVisible();
});
