import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { DECIDE_FIXTURES, rankingWith } from "@/test/career";
import { program, type GameServer } from "@/tools/game-server";
import { SCENARIOS } from "@/tools/scenario/scenarios";
import { expect, expectAccessible, PHONE, test, type Person } from "./harness";
import { continueButton, playOut, playUntil } from "./harness/career";
import { openLive } from "./harness/pages";

test.skip(Boolean(process.env.E2E_BASE_URL), "These reach into the world's database.");

const node = (...args: string[]) => promisify(execFile)(process.execPath, args);

async function jumpTo(server: GameServer, coach: Person, matchday: number, place: number) {
  const { clubId } = coach;
  await coach.command("scene.skip");
  const league = await coach.query("career.league");
  await server.sql(DECIDE_FIXTURES, [rankingWith(league, place), clubId, league.season, matchday]);
  await server.sql(`UPDATE "Career" SET matchday = $2 WHERE "clubId" = $1`, [clubId, matchday]);
}

test("a scenario leaves an account to sign in to, whose late fees are chased, spread and waived", async ({
  newVisitor,
  server,
}) => {
  const { stdout } = await node("--import", "tsx", "tools/scenario/main.ts", "opening-day", "--url", server.url);
  const [, email = "", password = ""] = /E-mail (\S+), password ([\w-]+)/.exec(stdout) ?? [];
  const coach = await newVisitor(PHONE);
  const { page } = coach;
  await page.goto("/sign-in");
  await page.getByLabel("E-mail").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("banner")).toContainText("Matchday 1");

  const late = (await coach.query("books.overview")).fees.slice(0, 3);
  const owing = { overdue: 150, paid: 0, spread: 0, isWaived: false, wasChased: false };
  await server.sql(`UPDATE "Books" SET records = jsonb_set(records, '{fees}', $2) WHERE "clubId" = $1`, [
    (await coach.query("career.league")).clubId,
    Object.fromEntries(late.map(({ playerId }) => [playerId, owing])),
  ]);
  await openLive(page, "/club/books");
  const before = await coach.query("books.overview");
  const fees = page.getByRole("listitem").filter({ hasText: /late|Up to date|Waived/ });
  const [chased, spread, waived] = late.map(({ name }) => fees.filter({ hasText: name }));
  await expect(waived).toContainText("3 months late");
  await spread.getByRole("button", { name: "Spread" }).tap();
  await expect(page.getByText(`${late[1].name} will pay €25 more a month`).first()).toBeVisible();
  await page.getByText(/players are not late/).tap();
  await expect(spread).toContainText("€150 in instalments");
  await waived.getByRole("button", { name: "Waive" }).tap();
  await page.getByRole("dialog").getByRole("button", { name: "Waive" }).tap();
  await expect(waived).toContainText("Waived");
  expect((await coach.query("books.overview")).fees[2]).toMatchObject({ isWaived: true, overdue: 0 });
  await chased.getByRole("button", { name: "Chase" }).tap();
  const answer = page.getByText(/has paid €150|has left his wallet/).first();
  const hasPaid = (await answer.innerText()).includes("€150");
  const after = await coach.query("books.overview");
  expect(after.finances.balance - before.finances.balance).toBe(hasPaid ? 150 : 0);
  expect(after.budget).toEqual(before.budget);
});

test("the installed program has no scenarios", async () => {
  const { files, bin } = JSON.parse(readFileSync("package.json", "utf8"));
  expect([...files, ...Object.values(bin)].filter((entry) => entry.includes("tools"))).toEqual([]);
  await expect(node(program, "scenario", "sacked")).rejects.toMatchObject({
    stderr: expect.stringMatching(/scenario/),
  });
  const { stdout } = await node(program, "--help");
  for (const name of ["scenario", ...Object.keys(SCENARIOS)]) expect(stdout).not.toContain(name);
});

test("a club that finishes third is led into a play-off semi-final, which someone wins", async ({
  newPerson,
  server,
}) => {
  const coach = await newPerson();
  const { page } = coach;
  await jumpTo(server, coach, 22, 3);
  await playUntil(coach, 23);
  await openLive(page, "/club");
  await expect(page.getByRole("main")).toContainText("Play-off semi-finals");
  await page.getByRole("button", { name: "Play the week" }).click();
  await page.waitForURL(/\/match\//);
  await openLive(page, "/club/league");
  await playOut(coach, (await coach.query("career.next")).fixture.matchId);
  await expect(page.getByRole("banner")).toContainText("Play-off final");
  await page.getByRole("tab", { name: "Calendar" }).click();
  await expect(page.getByRole("tabpanel").getByRole("link", { name: /^Report of/ })).toHaveCount(2);
});

test("a sacked coach hands in his keys, sits out the season, and takes over under a new name", async ({
  newPerson,
  server,
}) => {
  const coach = await newPerson(PHONE);
  const { page } = coach;
  await jumpTo(server, coach, 21, 12);
  await server.sql(
    `UPDATE "Career" SET confidence = 5, "ultimatumPoints" = 4, "ultimatumMatches" = 1 WHERE "clubId" = $1`,
    [coach.clubId],
  );
  await openLive(page, "/club");
  await expect(page.getByText("Ultimatum: 4 more points from the next league match")).toBeVisible();
  await playOut(coach, (await coach.command("career.playWeek")).matchId);
  await expect(page.getByText("You have been sacked.")).toBeVisible();
  await continueButton(page).click();
  await page.getByRole("button", { name: "Shake every hand" }).click();

  await openLive(page, "/club");
  for (const week of ["Play-off semi-finals", "Play-off final", "Summer"]) {
    await continueButton(page).click();
    await expect(page.getByRole("banner")).toContainText(week);
    await expect(page.getByRole("banner").getByRole("button", { name: "Continue" })).toBeEnabled();
  }
  const name = page.getByLabel("The new coach’s name");
  await name.fill("Núria Vidal");
  await expectAccessible(page);
  // The new season's first opponent arrives while the page still has the old league.
  const opened = expect(page.getByRole("banner")).toContainText("Friendly 1");
  await page.route("**/queries/career.league*", (route) => opened.then(() => route.continue()));
  await name.press("Enter");
  await opened;
  await page.unrouteAll({ behavior: "wait" });
  await openLive(page, "/club");
  await expect(page.getByText("Confidence in Núria Vidal")).toBeVisible();
  await openLive(page, "/club/history");
  await expect(page.getByText("Coach sacked")).toBeVisible();
});
