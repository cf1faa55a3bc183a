import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test, type Person } from "./harness";

async function openNextMatch(coach: Person): Promise<string> {
  return (await coach.command("career.playWeek")).matchId;
}

/** Plays on without a browser to the first such stop, through later matches if this one has none. */
async function reach(coach: Person, stop: string): Promise<string> {
  const matchId = await openNextMatch(coach);
  for (let step = 0; ; step++) {
    const { standing } = await coach.command("match.advance", { matchId, step, view: "keyMoments" });
    if (standing.stop === stop) return matchId;
    if (standing.stop === "fullTime") return reach(coach, stop);
  }
}

async function visit(page: Page, matchId: string) {
  await page.goto(`/match/${matchId}`);
  await page.locator("[data-connection=live]").waitFor({ state: "attached" });
  // A home match that has not begun opens with the arrival at the ground.
  const skip = page.getByRole("button", { name: "Skip to the match" });
  if (await skip.isVisible()) await skip.click();
}

const button = (page: Page, name: string) => page.getByRole("main").getByRole("button", { name, exact: true });
const pitchPicture = (page: Page) => page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

const WHISTLE_TONES = 2;

/** How many oscillators the page has made from now on, as the browser's own audio inspector reports them. */
async function countTones(page: Page) {
  const inspector = await page.context().newCDPSession(page);
  let tones = 0;
  inspector.on("WebAudio.audioNodeCreated", ({ node }) => (tones += Number(node.nodeType.startsWith("Oscillator"))));
  await inspector.send("WebAudio.enable");
  return () => tones;
}

test("a coach kicks off to a whistle, watches the pitch move, pauses, and skips to the report", async ({
  newPerson,
}) => {
  const coach = await newPerson();
  const { page } = coach;
  const matchId = await openNextMatch(coach);
  const replies: Promise<string>[] = [];
  page.on("response", (response) => {
    if (response.url().includes("match") && !response.url().includes("/_next/"))
      replies.push(response.text().catch(() => ""));
  });
  await visit(page, matchId);
  await expect(page.getByRole("heading", { name: "Ready for kick-off" })).toBeVisible();
  await expectAccessible(page);
  const tones = await countTones(page);
  await page.getByRole("button", { name: "Account and settings" }).click();
  await page.getByRole("radio", { name: "On", exact: true }).check();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("checkbox", { name: "Sound" })).toBeChecked();
  await page.getByLabel("Sound").uncheck();
  await page.getByLabel("Sound").check();
  await expect.poll(tones).toBe(WHISTLE_TONES);

  await button(page, "Kick off").click();
  await expect(page.getByRole("log")).toContainText("1′");
  await expect.poll(tones).toBeGreaterThan(WHISTLE_TONES);
  const early = await pitchPicture(page);
  await expect.poll(async () => (await pitchPicture(page)) !== early).toBe(true);
  await button(page, "Pause").click();
  await expect(page.getByText("Paused", { exact: true })).toBeVisible();
  expect((await Promise.all(replies)).join()).toContain("standing");
  // The engine's checkpoint holds its dice, however many times it is quoted.
  expect((await Promise.all(replies)).join()).not.toMatch(/"(seed|dice)\\*":/);

  await button(page, "Skip to the result").click();
  await page.getByRole("button", { name: "Show the result" }).click();
  await expect(page.getByText("Player of the match")).toBeVisible();
  const { teams, standing } = await coach.query("match.state", { matchId });
  const { home, away } = standing.summary.score;
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    `${teams.home.name} ${home}, ${teams.away.name} ${away}`,
  );
  await expect(page.getByRole("table")).toHaveCount(2);
  await expectAccessible(page);

  await page.reload();
  await page.getByRole("main").getByRole("link", { name: "Continue" }).click();
  await expect(page).toHaveURL(/\/club/);
});

test("play waits at a goal through a reload, and the coach makes a change before carrying on", async ({
  newPerson,
}) => {
  const coach = await newPerson();
  const { page } = coach;
  const matchId = await reach(coach, "goal");
  const before = await coach.query("match.state", { matchId });
  await visit(page, matchId);
  await visit(page, matchId);
  const goalCard = page.getByRole("heading", { name: /^(Goal!|They score)$/ });
  await expect(goalCard).toBeVisible();
  await expectAccessible(page);
  expect(await coach.query("match.state", { matchId })).toEqual(before);

  await button(page, "Tactics").click();
  await expect(page.getByText(/^Known \d+%/).first()).toBeVisible();
  const formation = before.standing.situation.lineup.formation === "5-4-1" ? "4-3-3" : "5-4-1";
  await page.getByRole("radio", { name: formation }).check();
  const eleven = page.getByRole("group", { name: "The eleven" }).getByRole("button");
  const dragged = await eleven.nth(1).getAttribute("data-player");
  await eleven.nth(1).dragTo(eleven.nth(2));
  await expect(eleven.nth(2)).toHaveAttribute("data-player", dragged);
  await expectAccessible(page);
  await button(page, "Give the order").click();
  await expect(button(page, "Carry on")).toBeFocused();
  const { lineup } = (await coach.query("match.state", { matchId })).standing.situation;
  expect([lineup.formation, lineup.eleven[2]]).toEqual([formation, dragged]);

  const clock = await page.getByRole("timer").innerText();
  await page.keyboard.press("Enter");
  await expect(goalCard).toBeHidden();
  await expect(page.getByRole("timer")).not.toHaveText(clock);
});

test("a second tab that has fallen behind is told so and catches up", async ({ newPerson }) => {
  const coach = await newPerson();
  const matchId = await openNextMatch(coach);
  await visit(coach.page, matchId);
  await coach.command("match.advance", { matchId, step: 0, view: "whole", seconds: 5 });
  await button(coach.page, "Kick off").click();
  await expect(coach.page.getByRole("main").getByRole("alert")).toContainText("The match has moved on");
  await expect(coach.page.getByRole("timer")).toHaveText("0:05");
  expect((await coach.query("match.state", { matchId })).step).toBe(1);
});

test("the second half is watched whole on a phone, in Spanish and in the dark", async ({ newPerson }) => {
  const coach = await newPerson({ ...PHONE, locale: "es", colorScheme: "dark" });
  const { page } = coach;
  await visit(page, await reach(coach, "halfTime"));
  await expect(page.getByRole("heading", { name: "Descanso" })).toBeVisible();
  await page.getByRole("radio", { name: "Partido entero" }).check();
  await page.getByRole("radio", { name: "10×" }).check();
  await expectAccessible(page);
  await button(page, "Segunda parte").click();
  await expect(page.getByRole("timer")).toHaveText(/^45:[1-5]|^4[6-9]:/);

  await button(page, "Ir al resultado").click();
  await page.getByRole("button", { name: "Ver el resultado" }).click();
  await expect(page.getByText("El mejor del partido")).toBeVisible();
  await expectAccessible(page);
});

test("someone else's match is not found", async ({ newPerson }) => {
  const [coach, stranger] = [await newPerson(), await newPerson()];
  stranger.tolerate(/404/);
  const response = await stranger.page.goto(`/match/${await openNextMatch(coach)}`);
  expect(response?.status()).toBe(404);
  await expect(stranger.page.getByText(coach.clubName)).toHaveCount(0);
});

test("from the touchline a coach spends chalk, walks, shouts and has a word", async ({ newPerson }) => {
  const coach = await newPerson();
  const { page } = coach;
  const matchId = await openNextMatch(coach);
  const touchline = async () => (await coach.query("match.state", { matchId })).standing.situation.touchline;
  await visit(page, matchId);
  await page.getByRole("button", { name: /^Offside Trap/ }).click();
  await expect(page.getByRole("button", { name: "Offside Trap 10 minutes left" })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Park the Bus/ })).toBeDisabled();
  await page.getByRole("radio", { name: "Attack" }).click();
  await button(page, "Come on!").click();
  await button(page, "Quick word").click();
  await expectAccessible(page);
  await page
    .getByRole("button", { name: /^Fire up/ })
    .first()
    .click();
  await expect
    .poll(touchline)
    .toMatchObject({ chalk: 1, sector: "attack", shout: { shout: "encourage" }, canTalk: false });
  await expect(page.getByRole("log")).toContainText("Offside Trap");
});

test("a counter-attack prompt waits untimed after a reload, and takes an answer", async ({ newPerson }) => {
  const coach = await newPerson(PHONE);
  const { page } = coach;
  const matchId = await reach(coach, "prompt");
  await visit(page, matchId);
  const board = page.getByRole("group", { name: /is on the break/ });
  await expect(board).toBeVisible();
  await expectAccessible(page);
  await board.getByRole("button", { name: /^Go wide/ }).click();
  await expect(board).toBeHidden();
  await expect
    .poll(async () => (await coach.query("match.state", { matchId })).events)
    .toContainEqual(expect.objectContaining({ type: "call", call: { type: "answer", play: "goWide" } }));
});

test("a Ghost Board is written, tried and saved, and the report tells what it did", async ({ newPerson }) => {
  const coach = await newPerson();
  const { page } = coach;
  await page.goto("/club/ghost-board");
  await page.locator("[data-connection=live]").waitFor({ state: "attached" });
  await button(page, "Add a rule").click();
  await button(page, "Remove condition 2").click();
  await page.getByLabel("Minute", { exact: true }).selectOption({ label: "10 or later" });
  await page.getByLabel("Instruction", { exact: true }).selectOption({ label: "Waste time: Yes" });
  await button(page, "Play a test match").click();
  await expect(page.getByText(/^Fired, /)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Save the board").click();
  await expect(page.getByText("All saved.")).toBeVisible();

  const matchId = await openNextMatch(coach);
  await coach.command("match.advance", { matchId, step: 0, view: "result" });
  await visit(page, matchId);
  await expect(page.getByRole("listitem").filter({ hasText: /^Fired, / })).toContainText(
    "If it is minute 10 or later: Waste time: Yes.",
  );
});

test("the report says why, maps the play and replays a goal", async ({ newPerson }) => {
  const coach = await newPerson();
  const { page } = coach;
  const matchId = await reach(coach, "goal");
  await coach.command("match.advance", {
    matchId,
    step: (await coach.query("match.state", { matchId })).step,
    view: "result",
  });
  await visit(page, matchId);
  const { events } = await coach.query("match.state", { matchId });
  const shots = events.filter(({ type }: { type: string }) => type === "shot");
  await expect(page.getByRole("img", { name: /^Where each shot/ }).locator("title")).toHaveCount(shots.length);
  for (const name of ["Why it ended this way", "Heat map", "Momentum"])
    await expect(page.getByRole("heading", { name })).toBeVisible();
  await page
    .getByRole("button", { name: /^Replay the goal/ })
    .first()
    .click();
  const early = await pitchPicture(page);
  await expect.poll(async () => (await pitchPicture(page)) !== early).toBe(true);
  await expectAccessible(page);
});
