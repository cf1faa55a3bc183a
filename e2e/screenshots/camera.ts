import path from "node:path";
import type { Page } from "@playwright/test";
import { packageRoot } from "@/server/paths";
import { expect, PHONE } from "../harness";

export const folder = path.join(packageRoot, "screenshots");

const SIZES = { desktop: { width: 1280, height: 800 }, phone: PHONE.viewport };

/** Saves the page as it stands, at each size. */
async function snap(page: Page, name: string) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    await page.waitForLoadState("networkidle");
    // A window as tall as the page keeps fixed bars at its edges, where a full-page capture would strand them.
    const height = await page.evaluate(() => document.fonts.ready.then(() => document.documentElement.scrollHeight));
    await page.setViewportSize({ ...viewport, height });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await page.screenshot({ path: path.join(folder, `${name}-${size}.png`), animations: "disabled" });
  }
}

/** Opens and saves each of `screens`, which are routes by name. */
export async function visit(page: Page, screens: Record<string, string>) {
  for (const [name, route] of Object.entries(screens)) {
    const response = await page.goto(route);
    expect(response?.status(), route).toBe(200);
    await snap(page, name);
  }
}
