import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";
import type Axe from "axe-core";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Fails on a serious or critical axe finding, and on a page wider than its window. */
export async function expectAccessible(page: Page) {
  // Colours halfway through a fade would be judged for contrast.
  await page.evaluate(() => {
    const ending = document.getAnimations().filter((a) => Number(a.effect?.getComputedTiming().endTime) <= 2_000);
    return Promise.allSettled(ending.map((animation) => animation.finished));
  });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => {
    const { axe } = window as unknown as { axe: typeof Axe };
    // A rule that can only find something minor or moderate would be run for nothing, and some of those are slow.
    const slight = axe._audit.rules.filter(({ impact }) => impact === "minor" || impact === "moderate");
    const rules = Object.fromEntries(slight.map(({ id }) => [id, { enabled: false }]));
    return axe.run({ rules, iframes: false, resultTypes: ["violations"] }).then(({ violations }) => ({ violations }));
  });
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  expect(findings, `axe findings on ${page.url()}`).toEqual([]);

  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, `pixels of sideways scroll on ${page.url()}`).toBeLessThanOrEqual(0);
}
