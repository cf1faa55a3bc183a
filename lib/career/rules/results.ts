import type { Result } from "./standings";

export interface Played extends Result {
  readonly matchday: number;
  /** The penalties scored by the home and the away side, or nothing. */
  readonly shootOut: readonly number[];
}

export function winnerOf({
  home,
  away,
  homeGoals,
  awayGoals,
  shootOut: [homeKicks = 0, awayKicks = 0],
}: Played): string | null {
  const margin = homeGoals - awayGoals || homeKicks - awayKicks;
  return margin === 0 ? null : margin > 0 ? home : away;
}
