import path from "node:path";
import type { Page } from "@playwright/test";
import { LOCALE_COOKIE } from "@/messages/locale";
import { packageRoot } from "@/server/paths";
import { expect, expectAccessible, PHONE } from "../harness";
import { pageAddresses } from "../harness/routes";

export const folder = path.join(packageRoot, "screenshots");

const VIEWS = {
  desktop: { viewport: { width: 1280, height: 800 }, locale: "en", colorScheme: "light" },
  phone: { viewport: PHONE.viewport, locale: "en", colorScheme: "light" },
  "phone-es-dark": { viewport: PHONE.viewport, locale: "es", colorScheme: "dark" },
} as const;

/** These only send the visitor on. */
const FORWARDING = ["/", "/alliance/applications"];
/** `SCREENS=map,market` takes only those. */
export const only = process.env.SCREENS?.split(",");
const visited: string[] = [];

async function save(page: Page, name: string, viewport: { width: number; height: number }) {
  // A window as tall as the page keeps fixed bars at its edges, where a full-page capture would strand them.
  const height = await page.evaluate(() => document.fonts.ready.then(() => document.documentElement.scrollHeight));
  await page.setViewportSize({ ...viewport, height });
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await page.screenshot({ path: path.join(folder, `${name}.png`), animations: "disabled" });
}

/** Opens, checks and saves each of `screens`, which are routes by name, in each view. */
export async function visit(page: Page, screens: Record<string, string>) {
  for (const [name, route] of Object.entries(screens)) {
    if (only && !only.includes(name)) continue;
    let shown: string | undefined;
    for (const [view, { viewport, locale, colorScheme }] of Object.entries(VIEWS)) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      if (locale !== shown) {
        await page.context().addCookies([{ name: LOCALE_COOKIE, value: locale, domain: "127.0.0.1", path: "/" }]);
        expect((await page.goto(route))?.status(), route).toBe(200);
        shown = locale;
      }
      await page.waitForLoadState("networkidle");
      await expect.soft(expectAccessible(page), `${name}-${view}`).resolves.toBeUndefined();
      await save(page, `${name}-${view}`, viewport);
    }
    visited.push(new URL(page.url()).pathname);
  }
}

/** The pages in app/ that no visit has ended on. */
export function unvisited() {
  const pages = pageAddresses("[^/]+");
  const pageOf = (address: string) =>
    pages.find((page) => page === address) ?? pages.find((page) => new RegExp(`^${page}$`).test(address));
  const seen = [...FORWARDING, ...visited.map(pageOf)];
  return pages.filter((page) => !seen.includes(page));
}
