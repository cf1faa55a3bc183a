import { PRESSING } from "./balance";
import { distance, GOAL_LINE, goalDistance, length, type Point } from "./geometry";
import type { Match, Player, Team } from "./model";
import { sendTo } from "./movement";
import { inTransition } from "./possession";

/** How keen a side is to go and get the ball just now: 0 as a rule, more when it presses, less when it waits. */
export function keenness(match: Match, { plan }: Team): number {
  return plan.pressing + (inTransition(match) ? plan.onLosing * PRESSING.onLosing : 0);
}

/** Whether a side goes to win the ball at `x`, or only stands in the way. */
export function pressesAt(match: Match, team: Team, x: number): boolean {
  return x * team.direction < Math.max(PRESSING.alwaysFrom, PRESSING.upTo + keenness(match, team) * PRESSING.upToStep);
}

/** The nearest defender closes down the man on the ball; if he is chasing from behind, one in front steps out too. */
export function closeDown(match: Match, holder: Player): void {
  const team = holder.team.rivals;
  let nearest: Player | null = null;
  let inFront: Player | null = null;
  let least = Infinity;
  let leastInFront = PRESSING.coverRange * PRESSING.coverRange;
  for (const player of team.outfield) {
    if (player.busyUntil > match.tick) continue;
    const dx = player.x - holder.x;
    const gapSquared = dx * dx + (player.y - holder.y) * (player.y - holder.y);
    if (gapSquared < least) {
      least = gapSquared;
      nearest = player;
    }
    if (gapSquared < leastInFront && dx * team.direction < 0) {
      leastInFront = gapSquared;
      inFront = player;
    }
  }
  const pressing = pressesAt(match, team, holder.x);
  team.chaser = nearest;
  team.cover = pressing && inFront !== nearest ? inFront : null;
  // With nobody else in the way, the keeper comes out to narrow the angle.
  if (!inFront && goalDistance(-holder.x * team.direction, holder.y * 1.5) < PRESSING.keeperRange)
    team.cover = team.keeper;
  if (nearest) confront(nearest, holder, holder.vx, holder.vy, pressing || least < PRESSING.engages * PRESSING.engages);
  if (team.cover) confront(team.cover, holder, holder.vx, holder.vy, true);
}

/** Sends a defender between his goal and where an attacker is heading. */
export function confront(player: Player, at: Point, vx: number, vy: number, tight: boolean): void {
  const ahead = Math.min(PRESSING.mostLead, PRESSING.lead + distance(player, at) / player.topSpeed / 2);
  const x = at.x + vx * ahead;
  const y = at.y + vy * ahead;
  const toGoalX = -GOAL_LINE * player.team.direction - x;
  const step = (tight ? PRESSING.tight : PRESSING.standOff) / (length(toGoalX, y) + 0.1);
  const urgency = tight
    ? Math.min(1, PRESSING.urgency + player.can.effort * PRESSING.urgencyPerPoint)
    : PRESSING.standOffUrgency;
  sendTo(player, x + toGoalX * step, y - y * step, player.topSpeed * urgency);
}
