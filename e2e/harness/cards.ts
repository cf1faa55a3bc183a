import type { Page } from "@playwright/test";

/** A real finger on the top of the pack. Its places are shares of the wrapper's width, from the left. */
export async function fingerOnPack(page: Page) {
  const top = page.getByTestId("pack-top");
  // It waits for the pack to land.
  await top.hover();
  const pack = await top.locator("..").boundingBox();
  if (!pack) throw new Error("No pack is on the screen");
  const screen = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove", share: number) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: pack.x + pack.width * share, y: pack.y + pack.height / 8 }],
    });
  return {
    down: (share: number) => touch("touchStart", share),
    async slide(...shares: number[]) {
      for (const share of shares) await touch("touchMove", share);
    },
    up: () => screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  };
}
