import { expect, expectAccessible, PHONE, test } from "./harness";
import { allianceOf, confirm } from "./harness/alliance";
import { hasten, muster } from "./harness/marches";
import { openLive } from "./harness/pages";

test("a club recruits, reinforces an ally, recalls one away day, sends another and reads the report", async ({
  newPerson,
  server,
}) => {
  const [ana, ally] = [await newPerson(), await newPerson()];
  const rival = await newPerson({ ...PHONE, locale: "es", colorScheme: "dark" });
  await allianceOf(ana, ally);
  await muster(server, ana, { regulars: 8, drummers: 40, stewards: 5 });
  await muster(server, rival, { stewards: 20 });
  const { page } = ana;
  const setOff = page.getByRole("button", { name: "Set off" });

  await test.step("recruits are paid for at once, and join without a reload", async () => {
    await openLive(page, "/world/supporters");
    const card = page.getByRole("listitem", { name: "Regulars" });
    const recruit = card.getByRole("button", { name: "Recruit" });
    await card.getByRole("textbox").fill("5000");
    await expect(recruit).toHaveAccessibleDescription(/gold/);
    await card.getByRole("textbox").fill("2");
    await recruit.click();
    await expect(page.getByRole("heading", { name: "On order" })).toBeVisible();
    await expectAccessible(page);
    await hasten(server, ana, "supporters.enrol");
    await expect(page.getByRole("heading", { name: "55 supporters at home" })).toBeVisible();
  });

  await test.step("an ally can't be attacked, is reinforced instead, and feeds the guests", async () => {
    await openLive(page, `/world/send?to=${ally.clubId}&mission=attack`);
    await page.getByRole("button", { name: "All 5 Stewards" }).click();
    await expect(setOff).toHaveAccessibleDescription(/alliance/);
    await page.getByRole("radio", { name: "Reinforcement" }).check();
    await page.getByRole("button", { name: "Send help", disabled: false }).click();
    await expect(page.getByText(`Reinforcing ${ally.clubName}`)).toBeVisible();
    await hasten(server, ana, "march.arrive");
    await expect(page.getByText("Nobody on the road")).toBeVisible();
    expect((await ally.query("supporters.mine")).kitchen.eaten).toBe(5);
    await page.getByRole("link", { name: "Supporters", exact: true }).click();
    await confirm(page, "Call home");
    await expect(page.getByRole("link", { name: "5 on the road" })).toBeVisible();
  });

  await test.step("the form refuses before the click, and the target's top bar follows a recall", async () => {
    await openLive(rival.page, "/world/movements");
    await openLive(page, `/world/send?to=${rival.clubId}&mission=attack`);
    const regulars = page.getByRole("textbox", { name: "Regulars" });
    await regulars.fill("9");
    await expect(setOff).toHaveAccessibleDescription("An away day takes at least 10 supporters.");
    await regulars.fill("11");
    await expect(setOff).toHaveAccessibleDescription(/11 asked for, 10 at home/);
    await regulars.fill("10");
    await expect(page.locator("p", { hasText: "Arrival" }).locator("time")).toHaveText(/\d\d:\d\d/);
    await expectAccessible(page);
    await setOff.click();
    const warning = rival.page.getByRole("banner").getByRole("link", { name: /Vienen rivales/ });
    await expect(warning).toBeVisible();
    await expect(rival.page.getByRole("main")).toContainText(`Desplazamiento de ${ana.clubName}`);
    await expect(rival.page.getByRole("main")).not.toContainText("Habituales");
    await expectAccessible(rival.page);
    await page.getByRole("button", { name: /^Recall/ }).click();
    await expect(warning).toBeHidden();
  });

  await test.step("both sides read the same figures, and the calculator agrees", async () => {
    await ana.command("march.send", { toSiteId: rival.clubId, mission: "attack", troops: { drummers: 40 } });
    await hasten(server, ana, "march.arrive");
    await page.getByRole("link", { name: "Reports", exact: true }).click();
    await page.getByRole("link", { name: /^Away day at .* Stands won/ }).click();
    const stewards = page.getByRole("row", { name: /Stewards/ }).getByRole("cell");
    await expect(stewards).toHaveText(["20", "4", "14", "2"]);
    await hasten(server, ana, "duel.whistle");
    await expect(page.getByRole("link", { name: "Watch the replay" })).toBeVisible();
    await expect(page.getByText("The pool", { exact: true })).toBeVisible();

    await openLive(rival.page, page.url());
    await expect(rival.page.getByText("Los visitantes toman la grada")).toBeVisible();
    await expectAccessible(rival.page);

    await page.getByRole("link", { name: "Open in the calculator" }).click();
    await expect(page.getByRole("textbox", { name: "Drummers" }).first()).toHaveValue("40");
    await expect(stewards).toHaveText(["20", "4", "14", "2"]);
    await page.getByRole("textbox", { name: "Stewards" }).last().fill("200");
    await expect(page.getByText("The hosts hold the stands")).toBeVisible();
    await expectAccessible(page);
  });
});
