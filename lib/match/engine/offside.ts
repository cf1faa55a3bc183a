import type { Match, Player, Team } from "./model";

/** How far up the pitch a side's players may be: the second-last opponent, the ball or halfway. */
export function offsideLine(match: Match, team: Team): number {
  let last = 0;
  let secondLast = 0;
  for (const rival of team.rivals.players) {
    const up = rival.x * team.direction;
    if (up > last) {
      secondLast = last;
      last = up;
    } else if (up > secondLast) secondLast = up;
  }
  return Math.max(secondLast, match.ball.x * team.direction);
}

/** Notes who is offside as the ball is played. It is an offence only if one of them then touches it. */
export function flagOffside(match: Match, kicker: Player): void {
  const { team } = kicker;
  const line = offsideLine(match, team);
  for (const mate of team.players) mate.offside = mate !== kicker && mate.x * team.direction > line;
  clearOffside(team.rivals);
}

export function clearOffside(team: Team): void {
  for (const player of team.players) player.offside = false;
}
