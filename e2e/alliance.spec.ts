import type { Page } from "@playwright/test";
import { expect, PHONE, test, uniqueWord, type Person } from "./harness";
import { allianceOf, confirm, messageBox, say } from "./harness/alliance";
import { expectAccessibleInBothThemes, openLive } from "./harness/pages";

const rowOf = (page: Page, { clubName }: Person) =>
  page.getByRole("list", { name: "Members" }).getByRole("listitem").filter({ hasText: clubName });

test("one club founds an alliance, another applies and is accepted, and they chat with no reload", async ({
  newPerson,
}) => {
  const [ana, biel] = [await newPerson(), await newPerson()];
  const [name, tag] = [`<b>Unió</b> ${uniqueWord()}`, uniqueWord(4)];
  await openLive(ana.page, "/alliance");
  await ana.page.getByLabel("Name", { exact: true }).fill(name);
  await ana.page.getByLabel("Tag", { exact: true }).fill("A-B");
  await ana.page.getByRole("button", { name: "Found the alliance" }).click();
  await expect(ana.page.getByLabel("Tag", { exact: true })).toHaveAccessibleDescription(/only letters and digits/);
  await ana.page.getByLabel("Tag", { exact: true }).fill(tag);
  await ana.page.getByRole("button", { name: "Found the alliance" }).click();
  await expect(ana.page.getByRole("heading", { level: 1 })).toHaveText(`${name} [${tag}]`);

  await openLive(biel.page, "/alliance");
  await biel.page.getByRole("searchbox").fill(uniqueWord(12));
  await expect(biel.page.getByText("Nobody goes by that")).toBeVisible();
  await biel.page.getByRole("searchbox").fill(tag.toUpperCase());
  await biel.page.getByRole("link", { name }).click();
  await biel.page.getByLabel("A word for the officers").fill("We have a van.");
  await biel.page.getByRole("button", { name: "Apply" }).click();
  await expect(biel.page.getByText(/lapses in (6 d 23|7 d 0) h/)).toBeVisible();

  await expect(ana.page.getByRole("link", { name: "Inbox, 1 unread" })).toBeVisible();
  await ana.page.getByRole("link", { name: /^Office/ }).click();
  await ana.page.getByRole("link", { name: /^Recruiting/ }).click();
  await expect(ana.page.getByRole("list", { name: "Applications" })).toContainText("We have a van.");
  await ana.page.getByRole("button", { name: "Accept" }).click();
  await biel.page.getByRole("link", { name: "accepted your application" }).click();
  await ana.page.getByRole("link", { name: "Chat" }).click();

  const script = "<script>alert(1)</script> **bold**";
  await say(biel.page, script);
  await expect(ana.page.getByRole("log").getByText(script)).toBeVisible();
  await say(ana.page, "Benvinguts!");
  await expect(biel.page.getByRole("log").getByText("Benvinguts!")).toBeVisible();
  await biel.page.reload();
  await expect(biel.page.getByRole("log")).toContainText(/<script>.*Benvinguts!/);
});

test("a notice arrives in the open inbox, leads to its subject and is then read", async ({ newPerson }) => {
  const [ana, biel] = [await newPerson(), await newPerson()];
  const { id } = await allianceOf(ana);
  await openLive(ana.page, "/inbox");
  await biel.command("alliance.apply", { allianceId: id });
  await ana.page
    .getByRole("main")
    .getByRole("link", { name: `${biel.clubName} asks to join` })
    .click();
  await expect(ana.page.getByRole("link", { name: "Inbox", exact: true })).toBeVisible();

  await openLive(biel.page, `/alliance/${id}`);
  await biel.page.getByRole("button", { name: "Withdraw" }).click();
  await expect(ana.page.getByText("Nobody at the gate")).toBeVisible();
  await biel.page.getByRole("button", { name: "Apply" }).click();
  await ana.page.getByRole("button", { name: "Turn down" }).click();
  await biel.page.getByRole("link", { name: "Inbox, 1 unread" }).click();
  await expect(biel.page.getByRole("main")).toContainText("turned down your application");
  await biel.page.getByRole("button", { name: "Mark all as read" }).click();
  await expect(biel.page.getByText("You’re up to date.")).toBeVisible();
});

test("a message that is too long or too soon goes back into the box with the reason", async ({ newPerson }) => {
  const ana = await newPerson();
  await allianceOf(ana);
  await openLive(ana.page, "/alliance");
  await say(ana.page, "a".repeat(305));
  await expect(messageBox(ana.page)).toHaveAccessibleDescription(/at most 300 characters.*5 too many/);
  await expect(messageBox(ana.page)).toHaveValue("a".repeat(305));

  await messageBox(ana.page).fill("The eleventh");
  for (let count = 1; count <= 10; count++) await ana.command("alliance.say", { text: `Message ${count}` });
  await messageBox(ana.page).press("Enter");
  await expect(messageBox(ana.page)).toHaveAccessibleDescription(/10 messages a minute/);
  await expect(messageBox(ana.page)).toHaveValue("The eleventh");
});

test("the chat follows new messages, but not while one is reading back", async ({ newPerson }) => {
  const [ana, biel] = [await newPerson(), await newPerson()];
  await allianceOf(ana, biel);
  await openLive(ana.page, "/alliance");
  const log = ana.page.getByRole("log");
  for (const text of ["First", "A long story\n".repeat(20), "Latest"]) await biel.command("alliance.say", { text });
  await expect(log.getByText("Latest")).toBeInViewport();

  await log.press("Home");
  await expect(log.getByText("First")).toBeInViewport();
  await biel.command("alliance.say", { text: "One more" });
  await expect(ana.page.getByRole("button", { name: "New messages" })).toBeVisible();
  await expect(log.getByText("First")).toBeInViewport();
  await ana.page.getByRole("button", { name: "New messages" }).click();
  await expect(log.getByText("One more")).toBeInViewport();
});

test("promotion, expulsion and handing over show on everyone's open page", async ({ newPerson }) => {
  const [ana, biel, carla] = [await newPerson(), await newPerson(), await newPerson()];
  await allianceOf(ana, biel, carla);
  for (const { page } of [ana, biel]) await openLive(page, "/alliance/members");
  await openLive(carla.page, "/alliance");
  await expect(rowOf(biel.page, biel)).toContainText("Karl (member)");
  await expect(biel.page.getByRole("button", { name: "Manage" })).toHaveCount(0);

  await rowOf(ana.page, biel).getByRole("button", { name: "Manage" }).click();
  await ana.page.getByLabel("Rank", { exact: true }).selectOption("hirdman");
  await ana.page.getByRole("button", { name: "Change rank" }).click();
  await expect(rowOf(biel.page, biel)).toContainText("Hirdman (officer)");

  await rowOf(biel.page, carla).getByRole("button", { name: "Manage" }).click();
  await confirm(biel.page, "Expel");
  await expect(carla.page.getByRole("button", { name: "Found the alliance" })).toBeEnabled();
  await expect(carla.page.getByRole("log")).toHaveCount(0);
  await expect(rowOf(ana.page, carla)).toHaveCount(0);

  await rowOf(ana.page, biel).getByRole("button", { name: "Manage" }).click();
  await confirm(ana.page, "Hand over");
  await expect(rowOf(ana.page, ana)).toContainText("Hirdman (officer)");
  await expect(biel.page.getByRole("button", { name: "Dissolve the alliance" })).toBeVisible();
});

test("a move into a full rank is offered as a swap", async ({ newPerson }) => {
  const [ana, karl] = [await newPerson(), await newPerson()];
  const thanes = [await newPerson(), await newPerson(), await newPerson()] as const;
  await allianceOf(ana, karl, ...thanes);
  for (const { clubId } of thanes) await ana.command("alliance.setRole", { clubId, role: "thane" });
  await openLive(ana.page, "/alliance/members");
  await rowOf(ana.page, karl).getByRole("button", { name: "Manage" }).click();
  await ana.page.getByLabel("Rank", { exact: true }).selectOption("thane");
  await ana.page.getByLabel("Swap with").selectOption(thanes[0].clubId);
  await ana.page.getByRole("button", { name: "Swap ranks" }).click();
  await expect(rowOf(ana.page, karl)).toContainText("Thane (counsellor)");
  await expect(rowOf(ana.page, thanes[0])).toContainText("Karl (member)");
});

test("leaving and dissolving ask first, and the wait is shown before the next click", async ({ newPerson }) => {
  const [ana, biel] = [await newPerson(), await newPerson()];
  const { name } = await allianceOf(ana, biel);
  for (const { page } of [ana, biel]) await openLive(page, "/alliance/members");
  await biel.page.getByRole("button", { name: "Leave the alliance" }).press("Enter");
  await expect(biel.page.getByRole("button", { name: "Cancel" })).toBeFocused();
  await biel.page.keyboard.press("Enter");
  await expect(biel.page.getByRole("button", { name: "Leave the alliance" })).toBeFocused();

  await confirm(biel.page, "Leave the alliance");
  await biel.page.getByRole("main").getByRole("link", { name }).click();
  const apply = biel.page.getByRole("button", { name: "Apply" });
  await expect(apply).toBeDisabled();
  await expect(apply).toHaveAccessibleDescription(/join another in 23 h/);

  await confirm(ana.page, "Dissolve the alliance");
  await expect(ana.page.getByRole("button", { name: "Found the alliance" })).toHaveAccessibleDescription(/1 d 23 h/);
});

test("times are shown in the viewer's zone, and a wrong clock doesn't bend a countdown", async ({ newPerson }) => {
  const [ana, biel] = [await newPerson({ timezoneId: "Asia/Kathmandu" }), await newPerson()];
  const { id } = await allianceOf(ana);
  await ana.command("alliance.say", { text: "Namaste" });
  const [{ at }] = (await ana.query("alliance.chat")).messages;
  await openLive(ana.page, "/alliance");
  const inKathmandu = new Date(at + (5 * 60 + 45) * 60_000).toISOString().slice(11, 16);
  await expect(ana.page.getByRole("log").locator("time")).toContainText(inKathmandu);

  await biel.command("alliance.apply", { allianceId: id });
  await biel.page.clock.install({ time: new Date("2001-01-01") });
  await openLive(biel.page, "/alliance");
  await expect(biel.page.getByText(/lapses in (6 d 23|7 d 0) h/)).toBeVisible();
});

test("every alliance page is accessible on a phone, in Spanish, with the longest names", async ({ newPerson }) => {
  const onPhone = () => newPerson({ ...PHONE, locale: "es-ES", clubName: uniqueWord(40), name: uniqueWord(60) });
  const [ana, biel, carla] = [await onPhone(), await onPhone(), await onPhone()];
  const { id } = await ana.post("/api/alliances", {
    name: uniqueWord(30),
    tag: uniqueWord(4),
    description: uniqueWord(500),
  });
  for (const person of [biel, carla]) await person.command("alliance.apply", { allianceId: id, note: uniqueWord(200) });
  await ana.command("alliance.acceptApplication", { clubId: biel.clubId });
  for (const person of [ana, biel]) await person.command("alliance.say", { text: uniqueWord(300) });

  const visits = [
    [carla, "/alliance"],
    [carla, `/alliance/${id}`],
    [ana, "/alliance"],
    [ana, "/alliance/office/recruiting"],
    [ana, "/alliance/office"],
    [ana, "/inbox"],
    [ana, "/alliance/members"],
  ] as const;
  for (const [{ page }, address] of visits) {
    await openLive(page, address);
    await expectAccessibleInBothThemes(page);
  }
  await ana.page.getByRole("button", { name: "Karl (miembro)" }).tap();
  await expect(ana.page.getByRole("tooltip")).toContainText("Hasta 46");
  await ana.page.getByRole("tooltip").tap();
  await expect(ana.page.getByRole("tooltip")).toBeHidden();
  await ana.page.getByRole("button", { name: "Gestionar" }).tap();
  await expect(ana.page.getByLabel("Rango", { exact: true })).toBeVisible();
  await expectAccessibleInBothThemes(ana.page);
});
