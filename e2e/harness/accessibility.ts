import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Fails on a serious or critical axe finding, and on a page wider than its window. */
export async function expectAccessible(page: Page) {
  // Colours halfway through a fade would be judged for contrast.
  await page.evaluate(() => {
    const ending = document.getAnimations().filter((a) => Number(a.effect?.getComputedTiming().endTime) <= 2_000);
    return Promise.allSettled(ending.map((animation) => animation.finished));
  });
  // The game has no frames, so axe needn't open a second page to join their results. Passes needn't be listed either.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  expect(findings, `axe findings on ${page.url()}`).toEqual([]);

  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, `pixels of sideways scroll on ${page.url()}`).toBeLessThanOrEqual(0);
}
