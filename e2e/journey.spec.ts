import type { Page } from "@playwright/test";
import { SUPPORTERS } from "@/lib/world/rules/supporters/balance";
import { expect, expectAccessible, PHONE, test, uniqueWord, type Person } from "./harness";
import { continueButton, playUntil, pressOnTo } from "./harness/career";
import { Newcomer } from "./harness/newcomer";
import { expectAccessibleInBothThemes, openLive } from "./harness/pages";

const button = (page: Page, name: string | RegExp) => page.getByRole("main").getByRole("button", { name });

async function askForHelp(newcomer: Newcomer) {
  const { page } = newcomer.person;
  await page.getByRole("banner").getByRole("link", { name: "Help" }).click();
  await page.waitForURL((url) => url.pathname === "/help/alliances");
  async function search(words: string) {
    await page.getByRole("searchbox").fill(words);
    await page.getByRole("searchbox").press("Enter");
  }
  await search("xilòfon");
  await expect(page.getByText("Try a single word")).toBeVisible();
  await search("BRÀSS bands");
  await page.getByRole("link", { name: "Who is who" }).click();
  await expect(page.getByRole("row", { name: "Drummers" })).toContainText(String(SUPPORTERS.drummers.attack));
  await expectAccessibleInBothThemes(page);
  await page.getByRole("link", { name: "Back to the game" }).click();
  await page.waitForURL((url) => url.pathname === "/alliance");
}

async function finishTheGoals(newcomer: Newcomer) {
  const { page } = newcomer.person;
  await newcomer.strip.getByRole("link", { name: "All goals: 9/9 met" }).click();
  await expect(page.getByText("Claimed", { exact: true })).toHaveCount(8);
  await expectAccessible(page);
  await button(page, "Claim").click();
  await page.getByRole("link", { name: "the president’s whole list" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A day at the club");

  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  const refreshed = page.waitForResponse(/inbox\.unread/);
  await openLive(page, "/alliance");
  await refreshed;
  await expect(newcomer.strip).toBeHidden();
  expect(asked.filter((address) => address.includes("goals"))).toEqual([]);
}

async function pickASide(coach: Person) {
  const { page } = coach;
  await openLive(page, "/club/squad");
  await expect(button(page, /Number \d+,/)).toHaveCount(20);
  await button(page, /Number 9,/).click();
  await expect(page.getByRole("dialog").getByRole("meter", { name: "Finishing" })).toBeVisible();

  await playUntil(coach, 1);
  await openLive(page, "/club");
  await pressOnTo(coach, "kickOff");
  expect((await coach.query("career.next")).fixture.callUp.length).toBeGreaterThanOrEqual(11);
  await openLive(page, "/club/tactics");
  await page.getByRole("radio", { name: "3-5-2" }).check();
  await button(page, "Pick for me").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
}

async function playTheMatch(coach: Person) {
  const { page } = coach;
  await continueButton(page).click();
  await page.waitForURL(/\/match\//);
  const matchId = page.url().split("/").at(-1);
  await button(page, /^Kick off$/).click();
  await expect(page.getByRole("timer").first()).not.toHaveText("0:00");
  await openLive(page, page.url());
  await expect(page.getByRole("timer").first()).not.toHaveText("0:00");
  expect((await coach.query("match.state", { matchId })).standing.situation.lineup.formation).toBe("3-5-2");

  await button(page, "Skip to the result").click();
  await page.getByRole("button", { name: "Show the result" }).click();
  await expect(page.getByText("Player of the match")).toBeVisible();
  await openLive(page, "/club/league");
  await expect(page.getByRole("rowheader")).toHaveCount(12);
}

async function formAnAlliance(jarl: Person, ...applicants: Person[]) {
  const name = `Unió ${uniqueWord()}`;
  await openLive(jarl.page, "/alliance");
  await jarl.page.getByLabel("Name", { exact: true }).fill(name);
  await jarl.page.getByLabel("Tag", { exact: true }).fill(uniqueWord(4));
  await button(jarl.page, "Found the alliance").click();
  await jarl.page.getByRole("link", { name: /^Office/ }).click();
  await jarl.page.getByRole("link", { name: /^Recruiting/ }).click();
  for (const { page } of applicants) {
    await openLive(page, "/alliance");
    await page.getByRole("searchbox").fill(name);
    await page.getByRole("link", { name }).click();
    await button(page, "Apply").click();
    await button(jarl.page, "Accept").click();
    await page.getByRole("link", { name: "accepted your application" }).click();
  }
  await openLive(jarl.page, "/alliance");
}

async function chat(speaker: Person, text: string, ...listeners: Person[]) {
  await speaker.page.getByRole("textbox", { name: "Message" }).fill(text);
  await speaker.page.getByRole("textbox", { name: "Message" }).press("Enter");
  for (const { page } of listeners) await expect(page.getByRole("log").getByText(text)).toBeVisible();
}

async function trade(host: Person, guest: Person, cheat: Person) {
  await openLive(host.page, "/trade");
  await button(host.page, "Private table").click();
  await expect(host.page.getByLabel("Link to this table")).toHaveValue(/^http/);
  const link = await host.page.getByLabel("Link to this table").inputValue();
  for (const { page } of [guest, cheat]) await openLive(page, link);
  for (const { page } of [guest, cheat]) await button(page, "Sit down").click();

  async function offer(from: Person, to: Person, by: Person, answer: RegExp) {
    await button(from.page, `Offer to ${to.clubName}`).click();
    await expect(button(from.page, "Cancel")).toBeVisible();
    await button(by.page, answer).click();
    await expect(button(from.page, "Cancel")).toBeHidden();
  }
  async function finishHalf(name: string) {
    for (const { page } of [host, guest, cheat]) {
      await expect(page.getByRole("heading", { name })).toBeVisible();
      await button(page, "Done").click();
    }
  }
  await offer(host, guest, guest, /^Accept/);
  await offer(host, cheat, cheat, /^Snatch/);
  await finishHalf("First half");
  await expect(guest.page.getByRole("heading", { name: "Second half" })).toBeVisible();
  await offer(guest, cheat, cheat, /^Reject/);
  await offer(guest, host, guest, /^Cancel/);
  await finishHalf("Second half");
  await expect(cheat.page.getByRole("heading", { name: "Round 2 of 5" })).toBeVisible();
  for (const person of [host, guest, cheat]) await person.command("table.leave");
  await expect(cheat.page.getByRole("heading", { name: "You win the table" })).toBeVisible();
}

const KEPT = [
  "account.me",
  "club.mine",
  "squad.players",
  "squad.tactics",
  "career.league",
  "alliance.chat",
  "goals.mine",
  "table.mine",
];

async function belongings(person: Person) {
  const [{ notices }, ...views] = await Promise.all(["inbox.list", ...KEPT].map((name) => person.query(name)));
  // The building that the newcomer began may be finished at any moment, during the restart too.
  return [...views, notices.filter(({ kind }) => kind !== "workFinished")];
}

test("three people sign up, follow the goals, play a match, ally and trade, and a restart keeps all of it", async ({
  newVisitor,
  server,
}) => {
  test.slow();
  const people = [await newVisitor(), await newVisitor(PHONE), await newVisitor()];
  const [ana, biel, cesc] = people;
  const newcomer = new Newcomer(biel);
  await test.step("sign up and found a club", async () => {
    for (const founder of [new Newcomer(ana), newcomer, new Newcomer(cesc)]) await founder.signUpAndFound();
  });
  await test.step("follow the goals on a phone, from the president to a first duel", async () => {
    await expectAccessibleInBothThemes(biel.page);
    await newcomer.train();
    await newcomer.kickOff();
    expect(newcomer.taps, "taps from the welcome page to the first kick-off").toBeLessThanOrEqual(20);
    await newcomer.seeTheResult();
    await newcomer.startTheGround();
    await newcomer.tradeAndDuel();
  });
  await test.step("ask for help", () => askForHelp(newcomer));
  await test.step("meet the squad, call it up and pick an eleven", () => pickASide(ana));
  await test.step("play a league match", () => playTheMatch(ana));
  await test.step("found an alliance, apply, accept and chat", async () => {
    await formAnAlliance(ana, biel, cesc);
    await chat(biel, "Algú té cafè?", ana, cesc);
  });
  await test.step("claim the last goal, after which no page asks for goals", () => finishTheGoals(newcomer));
  await test.step("play a round at a table", () => trade(ana, biel, cesc));

  await test.step("restart", async () => {
    const before = await Promise.all(people.map(belongings));
    await openLive(cesc.page, "/alliance");
    await server.restart("SIGTERM");
    expect(await Promise.all(people.map(belongings))).toEqual(before);
    await openLive(ana.page, "/alliance");
    await chat(ana, "Give those tokens back, Cesc.", cesc);
  });
});
