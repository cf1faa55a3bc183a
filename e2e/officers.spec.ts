import type { Page } from "@playwright/test";
import { HOUR } from "@/lib/platform/rules/time";
import { expect, PHONE, test, uniqueWord } from "./harness";
import { allianceOf, confirm } from "./harness/alliance";
import { expectAccessibleInBothThemes, openLive } from "./harness/pages";

/** Moves an alliance's treaties, and the jobs that go with them, into the past. */
const AGE_TIES = `
  WITH aged AS (
    UPDATE "AllianceTie" SET "startsAt" = "startsAt" - $2, "endsAt" = "endsAt" - $2, "noticeAt" = "noticeAt" - $2
    WHERE $1 IN ("firstId", "secondId") RETURNING id)
  UPDATE "Job" SET "worldDueAt" = "worldDueAt" - $2, "dueAt" = "dueAt" - $2 * interval '1 millisecond'
  WHERE name LIKE 'alliance.%' AND (payload->>'tieId')::int IN (SELECT id FROM aged)`;

const relations = (page: Page) => page.getByRole("list", { name: /Friends and foes|Amigos y rivales/ });
const desk = (page: Page, name: RegExp) => page.getByRole("navigation", { name: "Office" }).getByRole("link", { name });

test("two alliances make and break a treaty while their members watch", async ({ newPerson, server }) => {
  const [ana, biel, carla] = [await newPerson(), await newPerson(), await newPerson(PHONE)];
  const dani = await newPerson({ ...PHONE, locale: "es-ES" });
  const [river, hills] = [await allianceOf(ana, biel), await allianceOf(carla, dani)];
  for (const { page } of [biel, carla, dani]) await openLive(page, "/alliance/diplomacy");
  await expect(biel.page.getByText("Neutral with everyone")).toBeVisible();

  await openLive(ana.page, "/alliance/office/diplomacy");
  await ana.page.getByRole("searchbox").fill(hills.tag);
  await ana.page.getByRole("button", { name: `Talks with ${hills.name}` }).click();
  await ana.page.getByLabel("Be allies").check();
  await ana.page.getByLabel("A word for them").fill("We share the bus.");
  await ana.page.getByRole("button", { name: "Send the proposal" }).click();
  await expect(relations(dani.page)).toContainText(/Os proponen ser aliados.*We share the bus/);
  await expect(relations(dani.page).getByRole("button")).toHaveCount(0);

  await carla.page.getByRole("button", { name: "Sign", exact: true }).tap();
  await carla.page.getByRole("dialog", { name: "Become allies?" }).getByRole("button", { name: "Sign" }).tap();
  await expect(biel.page.getByRole("link", { name: `${hills.name} [${hills.tag}]: Ally` })).toBeVisible();
  await expect(dani.page.getByRole("link", { name: `${river.name} [${river.tag}]: Aliado` })).toBeVisible();

  await carla.page.getByRole("button", { name: `Talks with ${river.name}` }).tap();
  await confirm(carla.page, "Give notice");
  await expect(relations(biel.page)).toContainText(/Ally.*They gave notice. The treaty holds for another (23 h|1 d 0)/);
  await expect(relations(dani.page)).toContainText(/Aliado.*Habéis dado el preaviso/);
  await expectAccessibleInBothThemes(dani.page);

  await relations(ana.page).getByRole("button", { name: "Talks" }).click();
  await ana.page.getByRole("button", { name: "Declare war" }).click();
  const question = ana.page.getByRole("dialog", { name: /^Declare war/ });
  await expect(question).toContainText(/It begins in (1 d 23|2 d 0) h/);
  await question.getByRole("button", { name: "Declare war" }).click();
  await expect(relations(dani.page)).toContainText(/Os han declarado la guerra. Empieza dentro de (1 d 23|2 d 0) h/);
  await openLive(ana.page, `/ground/${dani.clubId}`);
  await expect(ana.page.getByRole("main")).toContainText(/Attacks blocked.*allies. That ends in (23 h|1 d 0)/);

  await server.sql(AGE_TIES, [river.id, 24 * HOUR]);
  await expect(relations(biel.page)).toContainText(/Neutral.*You declared war. It begins in (23 h|1 d 0)/);
  await server.sql(AGE_TIES, [river.id, 24 * HOUR]);
  await expect(biel.page.getByRole("link", { name: `${hills.name} [${hills.tag}]: Enemy` })).toBeVisible();
  await expect(relations(dani.page)).toContainText(/Enemigo.*Si nadie ataca/);
  await expect(ana.page.getByRole("main")).toContainText(/Attacks allowed.*10% stronger/);

  await biel.page.getByRole("link", { name: /^Inbox/ }).click();
  await expect(biel.page.getByRole("main")).toContainText(/has begun.*has ended.*declared war.*is ending.*have signed/);
});

test("a Jarl recruits, sorts the roster, changes the settings and reads the log, on a phone", async ({
  newPerson,
  server,
}) => {
  const word = uniqueWord();
  const [ana, biel] = [await newPerson(PHONE), await newPerson({ clubName: `Atlètic ${word}` })];
  const { id } = await allianceOf(ana);
  await openLive(biel.page, `/alliance/${id}`);
  await openLive(ana.page, "/alliance/office/settings");
  await ana.page.getByLabel("Description").fill("Oranges at half time.");
  await ana.page.getByLabel("By invitation").check();
  await ana.page.getByRole("button", { name: "Save" }).tap();
  await expect(ana.page.getByText("Settings saved.")).toBeVisible();
  await biel.page.getByRole("button", { name: "Apply" }).click();
  await expect(biel.page.getByRole("main")).toContainText("The only way in is an invitation.");

  await desk(ana.page, /Recruiting/).tap();
  await ana.page.getByRole("searchbox").fill(` ATLETIC ${word}`);
  await ana.page.getByRole("button", { name: `Invite ${biel.clubName}` }).tap();
  await ana.page.getByLabel("Comes in as").selectOption("hirdman");
  await ana.page.getByRole("button", { name: "Send the invitation" }).tap();
  await expect(ana.page.getByRole("list", { name: "Invited" })).toContainText(biel.clubName);
  await expect(biel.page.getByText("Oranges at half time.")).toBeVisible();
  await biel.page.getByRole("button", { name: "Join them" }).click();
  await biel.page.getByRole("link", { name: "Office", exact: true }).click();
  await expect(desk(biel.page, /Recruiting/)).toBeVisible();
  await expect(desk(biel.page, /Settings/)).toHaveCount(0);

  await server.sql(`UPDATE "Account" SET "seenAt" = now() - interval '2 seconds' WHERE id = $1`, [biel.id]);
  await server.sql(`UPDATE "Account" SET "seenAt" = now() WHERE id = $1`, [ana.id]);
  await desk(ana.page, /Roster/).tap();
  const clubs = ana.page.getByRole("rowheader");
  await expect(clubs).toContainText([ana.clubName, biel.clubName]);
  await ana.page.getByRole("button", { name: "Seen" }).tap();
  await expect(clubs).toContainText([biel.clubName, ana.clubName]);
  await expectAccessibleInBothThemes(ana.page);
  await ana.page.getByRole("button", { name: "Manage" }).tap();
  await ana.page.getByLabel("Rank", { exact: true }).selectOption("karl");
  await ana.page.getByRole("button", { name: "Change rank" }).tap();
  await expect(biel.page.getByText("That takes the rank of Hirdman")).toBeVisible();

  await desk(ana.page, /Log/).tap();
  await expect(ana.page.getByRole("list", { name: "Log" })).toContainText(
    /made .* Karl.*took up an invitation, as Hirdman.*invited.*closed the alliance.*changed the description.*founded/,
  );
});
