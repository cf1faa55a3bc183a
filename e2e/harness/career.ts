import { expect, type Page } from "@playwright/test";
import type { Person } from "./person";

export const continueButton = (page: Page) => page.getByRole("banner").getByText(/^(Continue|Continuar)$/);

export async function playOut(coach: Person, matchId: string) {
  const { step } = await coach.query("match.state", { matchId });
  await coach.command("match.advance", { matchId, step, view: "result" });
}

/** Leaves whole weeks to the assistant, without a browser, until this matchday is next. */
export async function playUntil(coach: Person, matchday: number) {
  for (let next = await coach.query("career.next"); next.matchday < matchday; next = await coach.query("career.next")) {
    if (next.step === "scene") await coach.command("scene.skip");
    else if (!next.fixture || next.board.isSacked) await coach.command("career.continue");
    else await playOut(coach, (await coach.command("career.playWeek")).matchId);
  }
  await coach.command("scene.skip");
}

/** Does as a person would who only presses Continue and gives the first answer, until this step is due. */
export async function pressOnTo(coach: Person, step: string) {
  const { page } = coach;
  const answer = page.getByRole("group", { name: "Your answer" }).getByRole("button").first();
  const nextScene = page.getByRole("button", { name: "Next scene" });
  await expect(async () => {
    const next = await coach.query("career.next");
    if (next.step !== step) await answer.or(nextScene).or(continueButton(page)).last().click({ timeout: 5000 });
    expect(next.step).toBe(step);
  }).toPass({ intervals: [700], timeout: 90_000 });
}
