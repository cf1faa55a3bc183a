import { expect, type Locator } from "@playwright/test";
import type { Person } from "./person";

/** Someone on a phone who has read nothing, types no address, and only follows the president's list. */
export class Newcomer {
  taps = 0;

  constructor(readonly person: Person) {}

  get strip() {
    return this.person.page.getByRole("complementary", { name: "Your next goal" });
  }

  button(name: string | RegExp) {
    return this.person.page.getByRole("button", { name, exact: true }).first();
  }

  async tap(target: Locator) {
    await target.click();
    this.taps++;
  }

  /** For what a goal leads to, which must need no scrolling and lie under no bar. */
  async tapInSight(target: Locator) {
    const isOnTop = (element: Element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    await expect.poll(() => target.evaluate(isOnTop)).toBe(true);
    await this.tap(target);
  }

  async signUpAndFound() {
    const { page, name, email, password } = this.person;
    await page.goto("/");
    await this.tap(page.getByRole("link", { name: "Found your club" }).first());
    await page.getByLabel("Your name").fill(name);
    await page.getByLabel("E-mail address").fill(email);
    await page.getByLabel("Password").fill(password);
    await this.tap(this.button("Sign up"));
    await page.waitForURL("**/found");
    await page.locator("body[data-awake]").waitFor();
    for (const tab of ["Club", "Kit", "Summary"]) {
      await this.tap(this.button("Next"));
      await expect(page.getByRole("tab", { name: tab })).toHaveAttribute("aria-selected", "true");
    }
    await this.tap(this.button("Found the club"));
    await page.waitForURL("**/club/scene");
    await page.locator("body[data-awake]").waitFor();
    ({ id: this.person.clubId, name: this.person.clubName } = await this.person.query("club.mine"));
  }

  /** Gives the first answer to whoever is waiting, and presses Continue after the last of them. */
  async hearThemOut() {
    const { page } = this.person;
    const answers = page.getByRole("group", { name: "Your answer" });
    const [nextScene, onward] = [this.button("Next scene"), page.getByRole("main").getByText(/^Continue$/)];
    for (;;) {
      await expect(answers.or(nextScene).or(onward)).toBeVisible();
      if (await onward.isVisible()) return this.tap(onward);
      const pressed = (await nextScene.isVisible()) ? nextScene : answers.getByRole("button").first();
      const words = await pressed.innerText();
      await this.tap(pressed);
      await expect(
        page
          .getByRole("main")
          .getByRole("button")
          .filter({ hasText: words.split("\n")[0] }),
      ).toBeHidden();
    }
  }

  async goTo(goal: string) {
    await expect(this.strip).toContainText(goal);
    await this.tap(this.strip.getByRole("link", { name: "Go", exact: true }));
  }

  async claim(met: string) {
    await expect(this.strip).toContainText(met);
    await this.tap(this.strip.getByRole("button", { name: "Claim" }));
    await expect(this.person.page.getByText(met)).toBeHidden();
  }

  async train() {
    await this.hearThemOut();
    await expect(this.strip).toContainText("The plan is ready");
    await this.tap(this.button("Hold the sessions"));
    await expect(this.person.page.getByText("Session report").first()).toBeVisible();
    await this.claim("Training held!");
  }

  async kickOff() {
    const { page } = this.person;
    const { step } = await this.person.query("career.next");
    await this.goTo("Play a friendly");
    if (step === "scene") await this.hearThemOut();
    await expect(this.strip).toContainText("then kick off");
    await this.tap(this.button("Kick off"));
    await page.waitForURL(/\/match\//);
    const [skipArrival, timer] = [this.button("Skip to the match"), page.getByRole("timer").first()];
    await expect(skipArrival.or(timer).first()).toBeVisible();
    if (await skipArrival.isVisible()) await this.tap(skipArrival);
    await this.tap(this.button("Kick off"));
    await expect(timer).not.toHaveText("0:00");
    await expect(this.strip).toBeHidden();
  }

  async seeTheResult() {
    await this.tap(this.button("Skip to the result"));
    await this.tap(this.button("Show the result"));
    await this.claim("First match played!");
  }

  async startTheGround() {
    await this.goTo("Collect the takings");
    await this.tap(this.button(/^Collect all/));
    await this.claim("Takings collected!");
    await expect(this.strip).toContainText("Press Build");
    await this.tap(this.button("Build"));
    await this.tap(this.button(/spot.*Café/));
    await this.tap(this.button("Build here"));
    await this.claim("The builders are in!");

    await this.goTo("Open your welcome pack");
    await this.tap(this.button("Welcome pack"));
    await this.tap(this.button("Tear it for me"));
    await this.tap(this.button("To the album"));
    await this.claim("Pack opened!");

    await this.goTo("Raise the Clubhouse");
    await this.tap(this.button("Raise to level 2"));
    await expect(this.button("Stop the work")).toBeVisible();
    await this.tap(this.button("Close"));
    await this.claim("Scaffolding is up!");
  }

  async tradeAndDuel() {
    await this.goTo("Make a trade");
    await this.tapInSight(this.button(/^Buy coffee/));
    await this.tap(this.person.page.getByRole("dialog").getByRole("button", { name: "Buy", exact: true }));
    await this.claim("First trade made!");

    await this.goTo("Play a duel");
    await this.tapInSight(this.button(/friendly/));
    await this.person.page.waitForURL(/\/duel\//);
    // With nobody in control, the Ghost Boards play it as the alert ends.
    await expect(this.strip).toBeVisible({ timeout: 60_000 });
    await this.claim("First duel played!");
    await this.goTo("Join an alliance");
    await this.person.page.waitForURL("**/alliance");
  }
}
