import { MATCHDAYS } from "@/lib/career/rules/balance";
import type { View } from "@/lib/game/types";
import type { Random } from "@/lib/platform/rules/random";
import { UsageError } from "../program";
import type { RemoteCoach } from "../remote-coach";

export type Coach = Pick<RemoteCoach, "ask" | "do">;

export interface Scenario {
  readonly summary: string;
  /** Whether the coach draws his players' places out of a hat for the match that has just kicked off. */
  isReckless?(coach: Coach): boolean | Promise<boolean>;
  isReached(next: View<"career.next">): boolean;
}

export const SCENARIOS = {
  "opening-day": { summary: "The friendlies are over.", isReached: ({ matchday }) => matchday >= 1 },
  "mid-season": { summary: "Half the league is played.", isReached: ({ matchday }) => matchday > MATCHDAYS / 2 },
  "last-day": { summary: "One league match is left.", isReached: ({ matchday }) => matchday === MATCHDAYS },
  "second-season": {
    summary: "The first summer is over.",
    isReached: ({ week, matchday }) => week > MATCHDAYS && matchday < 1,
  },
  ultimatum: {
    summary: "Four points or the sack.",
    isReckless: () => true,
    isReached: ({ board }) => board.ultimatum !== null,
  },
  sacked: {
    summary: "The caretaker is about to take over.",
    isReckless: () => true,
    isReached: ({ board }) => board.isSacked,
  },
} satisfies Record<string, Scenario>;

const MOST_WEEKS = 3 * MATCHDAYS;

export async function playUntil(coach: Coach, scenario: Omit<Scenario, "summary">, random: Random): Promise<void> {
  for (let next = await coach.ask("career.next"); !scenario.isReached(next); next = await coach.ask("career.next")) {
    if (next.step === "locked" || next.week > MOST_WEEKS)
      throw new UsageError("It didn't come about. Try another seed.");
    const { matchId } = await coach.do(next.fixture && !next.board.isSacked ? "career.playWeek" : "career.continue");
    if (next.step === "scene" && !matchId) await coach.do("scene.skip");
    if (!matchId) continue;
    if (await scenario.isReckless?.(coach)) await muddle(coach, matchId, random);
    const { step } = await coach.ask("match.state", { matchId });
    await coach.do("match.advance", { matchId, step, view: "result" });
  }
}

async function muddle(coach: Coach, matchId: string, random: Random): Promise<void> {
  const { step, standing } = await coach.ask("match.state", { matchId });
  const { lineup } = standing.situation;
  await coach.do("match.order", { matchId, step, order: { ...lineup, eleven: random.shuffle(lineup.eleven) } });
}
