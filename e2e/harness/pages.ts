import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./accessibility";

/** Opens a page of the game and waits until it hears live news. */
export async function openLive(page: Page, address: string) {
  await page.goto(address);
  await expect(page.locator("[data-connection=live]")).toBeAttached();
}

export async function expectAccessibleInBothThemes(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}
