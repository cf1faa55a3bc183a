import type { Page } from "@playwright/test";

/** A page is drawn before its scripts and messages have arrived, and a test is quick enough to click in between. */
export function waitingUntilAwake(page: Page) {
  const awake = async <Reply>(reply: Reply) => {
    await page.locator("body:not([data-sent-at]), body[data-awake]").waitFor({ state: "attached" });
    return reply;
  };
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  page.goto = (address, options) => goto(address, options).then(awake);
  page.reload = (options) => reload(options).then(awake);
  return page;
}
