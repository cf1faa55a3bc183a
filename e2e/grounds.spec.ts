import { expect, expectAccessible, PHONE, test } from "./harness";
import { confirm } from "./harness/alliance";
import { arriveNow, beginHolidayNow, establish, foundSatellite } from "./harness/grounds";
import { expectAccessibleInBothThemes, openLive } from "./harness/pages";

test("a club founds a satellite, builds on it and sends it a lorry", async ({ newPerson, server }) => {
  const ana = await newPerson();
  const { page } = ana;
  const store = page.getByRole("link", { name: "Open the ledger" });
  await openLive(page, "/world/grounds");
  await expect(page.getByText("Your first satellite needs the home Clubhouse at level 5.")).toBeVisible();
  await establish(server, ana, { dealmaker: 1 });

  await openLive(page, "/world/grounds/found");
  await page.getByRole("radio", { name: "grows coffee" }).first().press("Space");
  await page.getByLabel("Its name").fill("Els Pins B");
  await expectAccessibleInBothThemes(page);
  await page.getByRole("button", { name: "Send the Dealmaker" }).click();
  await expect(page.getByText("to found Els Pins B")).toBeVisible();
  await arriveNow(server, ana);
  const card = page.getByRole("listitem").filter({ has: page.getByRole("heading", { name: "Els Pins B" }) });
  await expect(card).toContainText("Loyalty 100");
  await expect(card).toContainText("coffee");
  await expectAccessible(page);

  await card.getByRole("link", { name: "Go there" }).click();
  await expect(store).toContainText("Els Pins B");
  await page.getByRole("link", { name: "List view" }).click();
  await expect(page).toHaveURL(/list\?at=/);
  await page.getByRole("button", { name: /^Build$/ }).click();
  await expect(page.getByRole("button", { name: "Choose a spot: Fanzone" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Choose a spot: Gym" })).toHaveCount(0);
  await page.getByRole("button", { name: "Choose a spot: Fanzone" }).click();
  await page.getByRole("button", { name: "Build here" }).click();
  await expect(store).toContainText("800");
  await expect(page.getByRole("heading", { name: "Fanzone" })).toBeVisible();
  await page.getByRole("link", { name: "Home ground" }).click();
  await expect(store).toContainText("1,000");
  await expect(page.getByRole("heading", { name: "Fanzone" })).toHaveCount(0);

  await openLive(page, "/world/grounds/road");
  await page.getByRole("textbox", { name: "Gold" }).fill("1,001");
  await expect(page.getByText("You need 1 more gold.")).toBeVisible();
  await page.getByRole("textbox", { name: "Gold" }).fill("650");
  await page.getByRole("button", { name: "Send the lorry" }).click();
  await expect(page.getByText(`A lorry from ${ana.clubName} to Els Pins B`)).toBeVisible();
  await expect(store).toContainText("350");
  await expectAccessible(page);
  await arriveNow(server, ana);
  await expect(page.getByText("A lorry has unloaded at Els Pins B.")).toBeVisible();
  await page.getByRole("link", { name: "All", exact: true }).click();
  await expect(card).toContainText("1,450");
});

test("Dealmakers win a satellite over while its owner watches, who then takes a holiday", async ({
  newPerson,
  server,
}) => {
  const [ana, bea] = [await newPerson(), await newPerson({ ...PHONE, locale: "es" })];
  await establish(server, ana, { drummers: 60, dealmaker: 6 });
  await establish(server, bea, { dealmaker: 1 });
  const id = await foundSatellite(server, bea, "La Riera");
  bea.tolerate(/404.*ground\.mine/);
  await openLive(bea.page, `/ground/list?at=${id}`);

  await openLive(ana.page, `/world/send?to=${id}&mission=attack&drummers=60&dealmaker=6`);
  await ana.page.getByRole("button", { name: "Set off" }).click();
  await expect(bea.page.getByText("Viene un ataque hacia aquí.")).toBeVisible();
  await expectAccessible(bea.page);
  await openLive(ana.page, "/world/grounds");
  await arriveNow(server, ana);
  await expect(ana.page.getByRole("heading", { name: "La Riera" })).toBeVisible();
  await expect(bea.page.getByText("Este campo ya no es tuyo")).toBeVisible();
  const [report] = (await ana.query("march.reports")).reports;
  await ana.page.goto(`/world/movements/reports/${report.id}`);
  await expect(ana.page.getByText(`It changed hands, and went to ${ana.clubName}.`)).toBeVisible();
  await bea.page.goto(`/ground/${id}`);
  await expect(bea.page.getByText(`Campo filial de ${ana.clubName}`)).toBeVisible();

  const { page } = bea;
  await openLive(page, "/world/grounds/holiday");
  await page.getByLabel("Cuánto tiempo").selectOption("10");
  await confirm(page, "Anunciar las vacaciones");
  await expect(page.getByText("Empiezan en")).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await beginHolidayNow(server, bea);
  await expect(page.getByText("De vuelta en")).toBeVisible();
  await expect(page.getByText("Podrás adelantar la vuelta")).toBeVisible();
  await page.goto("/ground/list");
  await expect(page.getByText("El club está de vacaciones")).toBeVisible();
});
