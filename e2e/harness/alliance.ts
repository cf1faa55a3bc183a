import type { Page } from "@playwright/test";
import { uniqueWord, type Person } from "./person";

export async function allianceOf(jarl: Person, ...members: Person[]) {
  const alliance = await jarl.post("/api/alliances", { name: `Unió ${uniqueWord()}`, tag: uniqueWord(4) });
  for (const member of members) {
    await member.command("alliance.apply", { allianceId: alliance.id });
    await jarl.command("alliance.acceptApplication", { clubId: member.clubId });
  }
  return alliance;
}

export async function confirm(page: Page, action: string) {
  await page.getByRole("button", { name: action }).click();
  await page.getByRole("dialog", { name: /\?$/ }).getByRole("button", { name: action }).click();
}

export const messageBox = (page: Page) => page.getByRole("textbox", { name: "Message" });

export async function say(page: Page, text: string) {
  await messageBox(page).fill(text);
  await messageBox(page).press("Enter");
}
