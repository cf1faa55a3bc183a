import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { packageRoot } from "@/server/paths";
import { expect, test } from "./harness";
import { openLive } from "./harness/pages";

test.skip(Boolean(process.env.E2E_BASE_URL), "It reads the build.");

const LIMIT_KB = 200;
const PAGES_OPENED = 3;
const WITH_CANVAS = /^\/(match\/.*|duel\/.*|ground(\/(\[clubId\]|list|visit))?|world(\/grounds)?|offline)$/;

const kilobytes = (sizes: number[]) => sizes.reduce((sum, bytes) => sum + bytes, 0) / 1000;

const sizeOf = (file: string) => statSync(path.join(packageRoot, file)).size;
const asGzip = (files: string[]) => kilobytes(files.map((file) => sizeOf(`${file}.gz`)));

/** The scripts that each page needs before it wakes, as Brotli and as gzip, with the heaviest page first. */
function firstLoads() {
  const routes: { route: string; firstLoadChunkPaths: string[] }[] = JSON.parse(
    readFileSync(path.join(packageRoot, ".next/diagnostics/route-bundle-stats.json"), "utf8"),
  );
  return routes
    .map(({ route, firstLoadChunkPaths: files }) => ({
      route,
      first: kilobytes(files.map((file) => sizeOf(`${file}.br`))),
      firstAsGzip: asGzip(files),
    }))
    .sort((one, other) => other.first - one.first);
}

/** Every script that the browser has fetched by the time the page is live and has nothing more to ask for. */
async function fetchedBy(page: Page, address: string) {
  await openLive(page, address);
  await page.waitForLoadState("networkidle");
  const sizes = await page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => new URL(name).pathname.endsWith(".js"))
      .map(({ name, encodedBodySize }) => [name, encodedBodySize] as const),
  );
  const scripts = new Map(sizes);
  const files = [...scripts.keys()].map((name) => new URL(name).pathname.replace("/_next/", ".next/"));
  return { sent: kilobytes([...scripts.values()]), gzip: asGzip(files) };
}

test(`no page without a canvas loads ${LIMIT_KB} KB of script, with what follows its first paint`, async ({
  newVisitor,
}) => {
  // A newcomer's pages are the heaviest, since they show the goals.
  const coach = await newVisitor();
  await coach.signUp();
  await coach.foundClub(`CF ${coach.name}`);

  const pages = firstLoads().filter(({ route }) => !WITH_CANVAS.test(route));
  const opened = [];
  for (const { route, first, firstAsGzip } of pages
    .filter(({ route }) => /^\/club[^[]*$/.test(route))
    .slice(0, PAGES_OPENED)) {
    const { sent, gzip } = await fetchedBy(coach.page, route);
    opened.push({ later: sent - first, laterAsGzip: gzip - firstAsGzip });
  }
  // What follows belongs to the shell, so every other page is charged the most that was seen.
  const later = Math.max(...opened.map(({ later }) => later));
  const laterAsGzip = Math.max(...opened.map(({ laterAsGzip }) => laterAsGzip));
  const totals = pages.map(
    ({ route, first, firstAsGzip }) =>
      `${route} ${[first + later, firstAsGzip, firstAsGzip + laterAsGzip].map((size) => size.toFixed(1)).join(" / ")}`,
  );
  console.log(`KB of script (Brotli / gzip at first / gzip in all): ${totals.slice(0, 8).join(", ")}`);

  expect(pages.length, "pages found").toBeGreaterThan(60);
  expect(Math.min(...opened.map(({ later }) => later)), "the socket's script is counted").toBeGreaterThan(5);
  expect(pages.filter(({ first }) => first + later >= LIMIT_KB)).toEqual([]);
  expect(pages.filter(({ firstAsGzip }) => firstAsGzip >= LIMIT_KB)).toEqual([]);
});
