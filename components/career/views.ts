import type { View } from "@/lib/game/types";

export type Next = View<"career.next">;
export type NextFixture = NonNullable<Next["fixture"]>;
export type League = View<"career.league">;
export type Team = League["teams"][number];
export type Fixture = League["fixtures"][number];

export function teamOf(league: League, teamId: string): Team {
  const team = league.teams.find(({ id }) => id === teamId);
  if (!team) throw new RangeError(`${teamId} is not in the league`);
  return team;
}

export function ownFixtures({ fixtures, clubId }: League): Fixture[] {
  return fixtures.filter(({ home, away }) => home === clubId || away === clubId);
}

/** The form on the call-up page, which Continue submits from wherever it stands on that page. */
export const CALL_UP_FORM = "call-up";
