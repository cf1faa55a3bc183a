import { expect, expectAccessible, PHONE, test } from "./harness";
import { allianceOf, confirm } from "./harness/alliance";
import { endProtection, moveTo } from "./harness/joint";
import { muster } from "./harness/marches";
import { expectAccessibleInBothThemes, openLive } from "./harness/pages";

test("a club sees what its licence lacks, and challenges a rival from the ladder", async ({ newPerson, server }) => {
  const marta = await newPerson(PHONE);
  const { page } = marta;
  const { table } = await marta.query("ladder.league");
  const rival = table.find(({ clubId, bar }) => clubId !== marta.clubId && (!bar || bar.rule === "beginner"));
  await endProtection(server, rival);
  await openLive(page, "/world/ladder");

  await expect(page.getByRole("heading", { name: /^Bronze League/ })).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Technical Office" })).toContainText("Level 0 of 3");
  await expect(page.getByText("5 of 5 challenges in hand")).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await page.getByRole("button", { name: `Challenge ${rival.club.name}`, exact: true }).click();
  await expect(page.getByRole("dialog").getByText(/^Best eleven: \d+$/)).toHaveCount(2);
  await page.getByRole("dialog").getByRole("button", { name: "Kick off" }).click();
  await expect(page).toHaveURL(/\/duel\//);
  await page.goBack();
  await expect(page.getByText("4 of 5 challenges in hand")).toBeVisible();
});

test("a Jarl draws up a plan that a member confirms, and the member answers an alarm with help", async ({
  newPerson,
  server,
}) => {
  const [jarl, member, enemy] = [await newPerson(), await newPerson({ ...PHONE, locale: "es" }), await newPerson()];
  await allianceOf(jarl, member);
  await endProtection(server, jarl);
  await moveTo(server, enemy, 150, 150);
  await moveTo(server, jarl, 156, 150);
  await moveTo(server, member, 156, 158);
  await muster(server, member, { stewards: 30, minibusMob: 14 });
  await muster(server, enemy, { regulars: 40 });
  await server.sql(`DELETE FROM "ProtectionForfeit" WHERE "clubId" = $1`, [member.clubId]);
  const [desk, phone] = [jarl.page, member.page];
  await openLive(phone, "/alliance/plans");
  await openLive(desk, "/alliance/office/plans");

  await desk.getByRole("searchbox", { name: "Target" }).fill(enemy.clubName);
  await desk.getByRole("button", { name: enemy.clubName }).click();
  await desk.getByRole("checkbox", { name: member.clubName }).check();
  await desk.getByLabel("Team that plays").selectOption({ label: member.clubName });
  await desk.getByLabel("A word for the participants").fill("Bring the <big> drum");
  await expectAccessible(desk);
  await desk.getByRole("button", { name: "Send the plan" }).click();

  await expect(phone.getByText("Bring the <big> drum")).toBeVisible();
  await phone.getByRole("button", { name: "Elegir afición" }).click();
  const pledge = phone.getByRole("dialog");
  await expect(pledge).toContainText("pierdes tu protección de novato");
  await pledge.getByRole("textbox", { name: "Acomodadores" }).fill("12");
  await pledge.getByRole("textbox", { name: "Peña del Minibús" }).fill("0");
  const [{ arrivesAt }] = (await member.query("alliance.plans")).plans;
  // Ten cells at the Stewards' five an hour.
  await expect(pledge.getByText("Salida:").locator("time").first()).toHaveAttribute(
    "datetime",
    new Date(arrivesAt - 7_200_000).toISOString(),
  );
  await expectAccessible(phone);
  await pledge.getByRole("button", { name: "Confirmar" }).click();
  await expect(desk.getByRole("listitem").filter({ hasText: member.clubName })).toContainText(
    /Plays the match.*Confirmed.*12 supporters/,
  );
  await expect(pledge).toBeHidden();
  await expectAccessibleInBothThemes(phone);

  await openLive(phone, "/inbox");
  await enemy.command("march.send", { toSiteId: jarl.clubId, mission: "attack", troops: { regulars: 40 } });
  await phone
    .getByRole("main")
    .getByRole("link", { name: /Enviar refuerzos/ })
    .click();
  const help = phone.getByRole("dialog", { name: `Refuerzos para ${jarl.clubName}` });
  await expect(help).toContainText("No llegan a tiempo: Acomodadores (1 h 36 min)");
  await expect(help.getByRole("textbox", { name: "Peña del Minibús" })).toHaveValue("14");
  await help.getByRole("button", { name: "Enviarlos" }).click();
  await expect(phone.getByText("14 de los tuyos en camino")).toBeVisible();
  await expect(help).toBeHidden();
  await expectAccessibleInBothThemes(phone);

  await desk.getByRole("button", { name: "Change the line-up" }).click();
  await desk.getByRole("dialog").getByRole("checkbox", { name: jarl.clubName }).uncheck();
  await desk.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(desk.getByRole("list", { name: "Who comes" }).getByRole("listitem")).toHaveCount(1);
  await confirm(desk, "Call off");
  await expect(desk.getByText("Stood down")).toBeVisible();
});
