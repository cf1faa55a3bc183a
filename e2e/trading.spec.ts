import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test, type Person } from "./harness";
import { expectAccessibleInBothThemes, openLive } from "./harness/pages";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const offerTo = (from: Person, to: Person) => button(from.page, `Offer to ${to.clubName}`);
const toAnswer = (page: Page) => page.getByRole("list", { name: "Offers to you" }).getByRole("listitem");
const pileOf = (page: Page, { clubName }: Person) =>
  page.getByRole("list", { name: "Seats" }).getByRole("listitem").filter({ hasText: clubName }).getByRole("img");

async function finishHalf(half: string, ...people: Person[]) {
  for (const { page } of people) {
    await expect(page.getByRole("heading", { name: half })).toBeVisible();
    await button(page, "Done").click();
  }
}

test("three people meet by a link, trade, snatch and cancel, and play the round to its results", async ({
  newPerson,
}) => {
  const [ana, biel, cesc] = [await newPerson(), await newPerson(PHONE), await newPerson()];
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
  await finishHalf("First half", ana, biel, cesc);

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
  await finishHalf("Second half", ana, biel, cesc);

  await expect(cesc.page.getByRole("heading", { name: "You win the table" })).toBeVisible();
  const results = biel.page.getByRole("list", { name: "Results" }).getByRole("listitem");
  await expect(results).toHaveText([/16 points.*1 snatch/, /12 points/, /9 points/]);
  await expectAccessibleInBothThemes(biel.page);

  for (const { page } of [ana, biel, cesc]) await button(page, "Play again").click();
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

test("a crash of the server in the middle of a round loses no offer, and the page carries on", async ({
  newPerson,
  server,
}) => {
  const [ana, biel, cesc] = [await newPerson(), await newPerson(), await newPerson()];
  const { tableId } = await ana.command("table.open", { private: true });
  await openLive(ana.page, `/trade/tables/${tableId}`);
  for (const person of [biel, cesc]) await person.command("table.join", { tableId });
  await offerTo(ana, biel).click();
  await expect(button(ana.page, "Cancel")).toBeVisible();

  await server.restart("SIGKILL");
  const [offer] = (await biel.query("table.state", { tableId })).activeTradeOffers;
  await biel.command("table.respondToOffer", { offerId: offer.id, response: "snatch" });
  await expect(pileOf(ana.page, ana)).toHaveAccessibleName(/^Holds 3 \w+$/);
});
