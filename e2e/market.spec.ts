import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test } from "./harness";
import { allianceOf } from "./harness/alliance";
import { openLive } from "./harness/pages";

const dialogOf = (page: Page, name: string | RegExp) => page.getByRole("dialog", { name });
const press = (within: Pick<Page, "getByRole">, name: string) =>
  within.getByRole("button", { name, exact: true }).click();

test("two clubs trade under seal, one snatches a handshake, and the judge has it paid back", async ({
  newPerson,
  server,
}) => {
  const [ana, biel] = [await newPerson(), await newPerson(PHONE)];
  const judge = await newPerson({ ...PHONE, locale: "es", colorScheme: "dark" });
  const { id: allianceId } = await allianceOf(ana, biel, judge);
  const lookAtHers = () => press(biel.page, `Look at the offer from ${ana.clubName}`);
  const [{ club: seller }] = (await biel.query("market.stalls")).stalls;
  const buy = (good: string, amount: number, payWith: string) =>
    biel.command("market.buy", { sellerId: seller.id, good, amount, payWith });
  const sitOutNotice = () =>
    server.sql(`UPDATE "TradeLaw" SET "from" = "from" - 86400000 WHERE "allianceId" = $1`, [allianceId]);

  await test.step("the Jarl gives notice of the law and makes a Karl the judge", async () => {
    const { page } = ana;
    await openLive(page, "/alliance/office/law");
    await page.getByLabel("New judge").selectOption(judge.clubId);
    await press(page, "Appoint");
    await expect(page.getByText("The judge is")).toContainText(judge.clubName);
    await press(page, "Give notice The Judge");
    await press(dialogOf(page, /Change the law/), "Give notice");
    await expect(page.getByText("Starts in")).toBeVisible();
    await expectAccessible(page);
    await sitOutNotice();
  });

  await test.step("a link from a shortfall filters the board and fills in the standing offer", async () => {
    const { page } = biel;
    await server.sql(`UPDATE "Building" SET level = 2 WHERE "groundId" = $1 AND kind = 'clubhouse'`, [biel.clubId]);
    await buy("coffee", 190, "corn");
    await openLive(page, "/ground/list");
    await page.getByRole("link", { name: "Find corn at the market" }).click();
    await expect(page.getByRole("group", { name: "I want" }).getByRole("radio", { name: "Corn" })).toBeChecked();
    await press(page, "Buy corn");
    await expect(page.getByLabel("How much corn?")).toHaveValue("50");
    await dialogOf(page, "Buy corn").getByRole("radio", { name: "Turkey" }).check();
    await press(page, "Buy");
    await expect(page.getByText("Done: 50 corn for 100 turkey.")).toBeVisible();
  });

  async function offer(form: string, giveAmount: string, toClub?: string) {
    await press(ana.page, "Make an offer");
    const dialog = dialogOf(ana.page, "Make an offer");
    await dialog.getByRole("radio", { name: form }).check();
    await dialog.getByRole("group", { name: "You give" }).getByRole("radio", { name: "Corn" }).check();
    await dialog.getByRole("group", { name: "You ask" }).getByRole("radio", { name: "Coffee" }).check();
    await dialog.getByLabel("Open to").selectOption(toClub ? "club" : "alliance");
    if (toClub) {
      await dialog.getByRole("searchbox").fill(toClub.toLowerCase());
      await dialog.getByRole("button", { name: toClub }).click();
    }
    await dialog.getByLabel("How much you give").fill("0.5");
    await expect(dialog.getByRole("alert")).toContainText("whole number");
    await dialog.getByLabel("How much you give").fill(giveAmount);
    await press(dialog, "Post the offer");
    await expect(dialog).toBeHidden();
  }

  await test.step("a sealed offer appears without a reload, and sells in part", async () => {
    await ana.page.getByRole("link", { name: "Trade", exact: true }).click();
    await ana.page.getByRole("link", { name: "Market", exact: true }).click();
    await offer("Sealed", "200");
    await lookAtHers();
    await biel.page.getByLabel("How much corn?").fill("100");
    await press(biel.page, "Buy");
    await expect(biel.page.getByText("Done: 100 corn for 50 coffee.")).toBeVisible();
    await expect(ana.page.getByRole("list", { name: "Your offers" })).toContainText("100 corn");
    await expectAccessible(ana.page);
    await press(ana.page, "Withdraw");
    await expect(biel.page.getByRole("list", { name: "On offer" }).getByText(ana.clubName)).toBeHidden();
  });

  await test.step("a handshake shows what would arrive, warns when that shrinks, and is snatched", async () => {
    await offer("Handshake", "390", biel.clubName);
    const his = biel.page.getByRole("list", { name: "On offer" }).getByRole("listitem");
    await expect(his.filter({ hasText: ana.clubName })).toContainText("Just for you");
    await lookAtHers();
    const dialog = dialogOf(biel.page, "A handshake");
    await expect(dialog).toContainText("You keep 390 corn and pay nothing.");
    await expect(dialog).toContainText("judge can order it back with 30% more");
    const elsewhere = { gives: "corn", giveAmount: 100, asks: "gold", askAmount: 900, audience: "alliance" };
    await ana.command("market.offer", { form: "sealed", ...elsewhere });
    await expect(dialog.getByRole("alert")).toContainText("You were shown 390 corn for 100 coffee.");
    await expect(dialog.getByRole("button", { name: "Shake hands" })).toBeDisabled();
    await expectAccessible(biel.page);
    await press(dialog, "I’ve seen the new terms");
    await press(dialog, "Snatch");
    await press(dialogOf(biel.page, "Snatch 280 corn?"), "Grab it and run");
    await expect(biel.page.getByRole("link", { name: /^Bad name/ })).toBeVisible();
  });

  await test.step("she accuses, he answers, the judge rules, and he pays off what he had spent", async () => {
    await openLive(judge.page, "/alliance/law");
    await ana.page.getByRole("link", { name: /snatched your 280 corn/ }).click();
    await press(ana.page, "Accuse");
    await ana.page.getByLabel("A word for the judge").fill("It was for the <b>stand</b>");
    await press(ana.page, "Bring the case");
    await biel.page.getByRole("link", { name: "History" }).click();
    await biel.page.getByLabel("Your side").fill("I was only looking after it");
    await press(biel.page, "Tell the judge");
    await expect(judge.page.getByRole("list", { name: "Casos" })).toContainText(
      /for the <b>stand<\/b>.*only looking after it/,
    );
    await expectAccessible(judge.page);
    await buy("turkey", 150, "corn");
    await press(judge.page, "Condenar y vetar");
    await press(judge.page, "Dictar sentencia");
    await expect(ana.page.getByRole("list", { name: "Your cases" })).toContainText(/Still owed: 1\d\d corn/);
    await buy("corn", 150, "turkey");
    await press(biel.page, "Pay now");
    await expect(ana.page.getByRole("list", { name: "Your cases" })).toContainText("Paid in full.");
    await expect(biel.page.getByText("You are barred from handshakes")).toBeVisible();
    await expect(judge.page.getByRole("list", { name: "El efecto de cada ley" })).toContainText(/El juez.*Birlado1/);
  });

  await test.step("his record is public, and her ledger names the payment", async () => {
    await ana.page.getByRole("list", { name: "Trades" }).getByRole("link", { name: biel.clubName }).first().click();
    await expect(ana.page.getByRole("list", { name: "Black marks" })).toContainText(`280 corn from ${ana.clubName}`);
    await expectAccessible(ana.page);
    await ana.page.goto("/club/ledger");
    const payments = ana.page.getByRole("row", { name: /Paid by order of a judge/ });
    await expect(payments.first()).toBeVisible();
    const amounts = (await payments.allInnerTexts()).map((row) => Number(/\+(\d+)/.exec(row)?.[1]));
    expect(amounts.reduce((sum, amount) => sum + amount)).toBe(364);
  });

  await test.step("under the law of shame she points at the next snatcher, and he sees it", async () => {
    await ana.command("law.set", { law: "shame" });
    await sitOutNotice();
    const terms = { gives: "corn", giveAmount: 50, asks: "gold", askAmount: 50, audience: "alliance" };
    const { offerId } = await ana.command("market.offer", { form: "handshake", ...terms });
    await judge.command("market.snatch", { offerId });
    await openLive(ana.page, "/trade/history");
    await press(ana.page, "Shame them");
    await press(dialogOf(ana.page, `Shame ${judge.clubName}?`), "Point the finger");
    await expect(ana.page.getByText("You shamed them.")).toBeVisible();
    await expect(judge.page.getByRole("link", { name: new RegExp(`${ana.clubName}.*señalado`) })).toBeVisible();
  });
});
