import type { Page } from "@playwright/test";
import { uniqueWord, type Person } from "./person";

/** An open page asks for its alliance's views once more in the instant that it loses them. */
export const JUST_SHUT_OUT = /403.*queries\/alliance\./;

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
