import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { io } from "socket.io-client";
import { expect, expectAccessible, PHONE, test, uniqueWord, type Person } from "./harness";
import { expectAccessibleInBothThemes, openLive } from "./harness/pages";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const offerTo = (from: Person, to: Person) => button(from.page, `Offer to ${to.clubName}`);
const toAnswer = (page: Page) => page.getByRole("list", { name: "Offers to you" }).getByRole("listitem");
const pileOf = (page: Page, { clubName }: Person) =>
  page.getByRole("list", { name: "Seats" }).getByRole("listitem").filter({ hasText: clubName }).getByRole("img");

const heading = (page: Page, name: string) => page.getByRole("heading", { name });

async function finishHalf(round: number, half: "First" | "Second", people: Person[]) {
  await Promise.all(
    people.map(async ({ page }) => {
      await expect(heading(page, `Round ${round} of 5 · ${half} half`)).toBeVisible();
      await button(page, "Done").click();
    }),
  );
}

async function snatch(victim: Person, thief: Person) {
  await offerTo(victim, thief).click();
  await button(thief.page, /^Snatch/).click();
}

test("three people meet by a link, play all five rounds under their laws, and read the results", async ({
  newPerson,
}) => {
  test.slow();
  const all = [await newPerson(), await newPerson(PHONE), await newPerson({ clubName: `=1+1, "${uniqueWord()}"` })];
  const [ana, biel, cesc] = all;
  await openLive(ana.page, "/trade");
  await expectAccessibleInBothThemes(ana.page);
  await button(ana.page, "Private table").click();
  await expect(ana.page.getByLabel("Link to this table")).toHaveValue(/^http.*\/trade\/tables\//);
  const link = await ana.page.getByLabel("Link to this table").inputValue();
  await expectAccessible(ana.page);
  for (const { page } of [biel, cesc]) await openLive(page, link);
  for (const { page } of [biel, cesc]) await button(page, "Sit down").click();

  await offerTo(ana, biel).click();
  await expect(toAnswer(biel.page)).toContainText("Would arrive in full");
  await button(biel.page, "Accept +2").click();
  await expect(pileOf(cesc.page, ana)).toHaveAccessibleName(/^Holds (3 \w+ and 2|2 \w+ and 3) \w+$/);

  // A bluff, by keyboard alone: four promised with three in hand.
  await ana.page.getByRole("spinbutton", { name: "You give" }).focus();
  for (const key of ["ArrowUp", "ArrowUp", "Tab", "Tab", "Tab", "Enter"]) await ana.page.keyboard.press(key);
  await expect(toAnswer(cesc.page)).toContainText("Would really arrive: 3");
  await button(cesc.page, "Snatch +6").click();
  await expect(biel.page.getByRole("log")).toContainText(`${cesc.clubName} snatches 3`);
  await finishHalf(1, "First", all);

  await expect(biel.page.getByRole("heading", { name: "Second half" })).toBeVisible();
  for (const open of [1, 2]) {
    await offerTo(biel, cesc).click();
    await expect(toAnswer(cesc.page)).toHaveCount(open);
  }
  await expect(offerTo(biel, cesc)).toHaveAccessibleDescription("2 are open already.");
  await button(biel.page, "Cancel").first().click();
  await expect(toAnswer(cesc.page)).toHaveCount(1);
  await openLive(cesc.page, link);
  await button(cesc.page, "Reject").click();
  await expect(button(biel.page, "Cancel")).toHaveCount(0);
  await expect(cesc.page.getByRole("log")).toContainText(`${cesc.clubName} snatches 3`);
  await finishHalf(1, "Second", all);

  await test.step("a stand-in covers for someone who goes to another page, until they are back", async () => {
    await expect(heading(cesc.page, "Round 2 of 5")).toBeVisible();
    await cesc.page.getByRole("link", { name: "Trade", exact: true }).click();
    await expect(ana.page.getByText("Stand-in")).toBeVisible();
    await expect(button(ana.page, /^Reject/)).toBeVisible();
    await cesc.page.getByRole("link", { name: "Back to your seat" }).click();
    await expect(ana.page.getByRole("log")).toContainText(`${cesc.clubName} is back`);
    // The stand-in may have pressed Done by now, and the button would take that back.
    await cesc.command("table.done");
    await finishHalf(2, "First", [ana, biel]);
    await finishHalf(2, "Second", all);
  });

  await test.step("forced trade", async () => {
    await expect(heading(ana.page, "Round 3 of 5")).toBeVisible();
    await expect(ana.page.getByText("no rejecting").first()).toBeVisible();
    await offerTo(ana, biel).click();
    await expect(toAnswer(biel.page)).toContainText("Goes through in");
    await expect(toAnswer(biel.page).getByRole("button")).toHaveText([/^Accept/, /^Snatch/]);
    await expect(cesc.page.getByRole("log")).toContainText(`Time is up: ${biel.clubName} must take 4`, {
      timeout: 30_000,
    });
    await finishHalf(3, "First", all);
    await finishHalf(3, "Second", all);
  });

  await test.step("shame", async () => {
    await expect(heading(biel.page, "Round 4 of 5")).toBeVisible();
    await snatch(biel, cesc);
    await finishHalf(4, "First", all);
    await button(cesc.page, "Spare them both").click();
    await expect(ana.page.getByRole("region", { name: "Who gets your tomato?" })).toContainText(
      `${cesc.clubName} snatched 2`,
    );
    for (const { page } of [ana, biel]) await button(page, `Shame ${cesc.clubName}`).click();
    await expect(cesc.page.getByText("You are in disgrace")).toBeVisible();
    await expect(pileOf(ana.page, cesc)).toHaveAccessibleName(/^Holds 3 \w+$/);
    await finishHalf(4, "Second", all);
    await expect(button(biel.page, "Spare them both")).toBeVisible();
    await expectAccessible(biel.page);
    // On a slow machine the clock may have spared them by now.
    await Promise.all(
      all.map((person) => person.context.request.post("/api/commands/table.done", { data: { round: 4 } })),
    );
  });

  await test.step("the judge", async () => {
    await expect(heading(ana.page, "Round 5 of 5")).toBeVisible();
    await snatch(ana, cesc);
    await finishHalf(5, "First", all);
    await button(ana.page, `Accuse ${cesc.clubName}`).click();
    await button(biel.page, "Guilty and suspended").click();
    await expect(cesc.page.getByText("The judge has sent you off")).toBeVisible();
    await expect(offerTo(ana, cesc)).toHaveAccessibleDescription("They are suspended.");
    await finishHalf(5, "Second", all);
  });

  await expect(heading(ana.page, "You come second")).toBeVisible();
  const results = biel.page.getByRole("list", { name: "Results" }).getByRole("listitem");
  await expect(results).toHaveText([/56 points.*12, 10, 16, 8, 10/, /55 points/, /55 points.*3 snatches/]);
  await expect(biel.page.getByRole("figure", { name: "Snatches" })).toContainText(
    "Round 4, Shame. This table: 1. The world:",
  );
  await expectAccessibleInBothThemes(biel.page);

  const download = ana.page.waitForEvent("download");
  await ana.page.getByRole("link", { name: "Download the log" }).click();
  const rows = (await readFile(await (await download).path(), "utf8")).split("\r\n");
  const asText = `"'${cesc.clubName.replaceAll('"', '""')}"`;
  expect(rows[0]).toMatch(/^\uFEFFmove,time,round,half,institution,event,/);
  expect(rows.filter((row) => row.includes(",banked,"))).toHaveLength(30);
  expect(rows).toContainEqual(expect.stringContaining(`,5,1,judge,suspended,person,${asText},${ana.clubName},`));

  // Her next page is drawn before the others sit down, and reaches her after the news that they have.
  await ana.page.route(
    /\/trade\/tables\//,
    async (route) => {
      const response = await route.fetch();
      for (const { page } of [biel, cesc]) await button(page, "Play again").click();
      await expect(cesc.page.getByRole("heading", { name: "First half" })).toBeVisible();
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  await button(ana.page, "Play again").click();
  await expect(ana.page.getByRole("heading", { name: "First half" })).toBeVisible();
});

test("someone alone on a phone gets offers from labelled computer clubs, and finds the way back", async ({
  newPerson,
}) => {
  const { page } = await newPerson({ ...PHONE, reducedMotion: "reduce" });
  await openLive(page, "/trade");
  await button(page, "Quick match").click();
  await button(page, "Seat a computer club").click();
  await expect(page.getByRole("timer")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("list", { name: "Seats" }).getByText("Computer")).toHaveCount(2);
  await expect(button(page, /^Accept/).first()).toBeInViewport();
  await expectAccessibleInBothThemes(page);

  await openLive(page, "/trade");
  await page.getByRole("link", { name: "Back to your seat" }).click();
  await button(page, "Leave the table").click();
  await page.getByRole("dialog").getByRole("button", { name: "Leave the table" }).click();
  await expect(button(page, "Quick match")).toBeVisible();
  await expect(page.getByRole("link", { name: /Left.*points/ })).toBeVisible();
});

test("a server killed in a stream of moves loses none that it acknowledged, and both tabs find their seat", async ({
  newPerson,
  server,
}) => {
  const [ana, biel, cesc] = [await newPerson(), await newPerson(), await newPerson()];
  const { tableId } = await ana.command("table.open", { private: true });
  const tabs = [ana.page, await ana.context.newPage()];
  for (const tab of tabs) await openLive(tab, `/trade/tables/${tableId}`);
  const cookie = (await cesc.context.cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  const socket = io(server.url, { transports: ["websocket"], reconnection: false, extraHeaders: { cookie } });
  for (const person of [biel, cesc]) await person.command("table.join", { tableId });
  await offerTo(ana, biel).click();
  await button(tabs[1], "Cancel").waitFor();
  const [offer] = (await biel.query("table.state", { tableId })).activeTradeOffers;
  await biel.command("table.respondToOffer", { offerId: offer.id, response: "snatch" });

  const acknowledged: number[] = [];
  async function keepMoving() {
    for (;;) {
      const made = await socket.emitWithAck("makeOffer", {
        targetId: biel.clubId,
        offering: { corn: 1 },
        requesting: {},
      });
      acknowledged.push(made.version);
      acknowledged.push((await socket.emitWithAck("cancelOffer", { offerId: made.offerId })).version);
    }
  }
  const cutOff = expect(keepMoving()).rejects.toThrow("disconnected");
  await expect.poll(() => acknowledged.length).toBeGreaterThan(20);
  await server.restart("SIGKILL");
  await cutOff;

  const { moves } = await cesc.query("table.log", { tableId, after: acknowledged.at(-20) - 1 });
  expect(moves.slice(0, 20)).toMatchObject(
    acknowledged.slice(-20).map((version) => ({ version, clubId: cesc.clubId })),
  );
  // However long the restart took, the snatch stands: on the table still, or banked.
  const { players, banked } = await ana.query("table.state", { tableId });
  expect(banked[0]?.points ?? players.map(({ points }) => points)).toEqual([3, 9, 5]);
  await biel.command("table.makeOffer", { targetId: ana.clubId, offering: { corn: 1 }, requesting: {} });
  for (const tab of tabs) await expect(toAnswer(tab)).toContainText(`${biel.clubName} offers you`);
});
