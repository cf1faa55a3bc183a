import { moveBall } from "./ball";
import { CHASE, KEEPER, TOUCH } from "./balance";
import { goalDistance, onPitch, TICK } from "./geometry";
import { leapOf } from "./keeper";
import { Ball, type Match, type Player, type Team } from "./model";
import { sendTo } from "./movement";
import { confront, pressesAt } from "./pressing";
import { isCalledRunner } from "./prompts";

/** A copy of the ball, run ahead to see where it goes. It keeps nothing from one call to the next. */
const ghost = new Ball();

/** Sends after a loose ball whoever of each side can reach it first. */
export function planChase(match: Match): void {
  const { ball, home, away } = match;
  ghost.x = ball.x;
  ghost.y = ball.y;
  ghost.z = ball.z;
  ghost.vx = ball.vx;
  ghost.vy = ball.vy;
  ghost.vz = ball.vz;
  ghost.drag = ball.drag;
  ghost.bounce = ball.bounce;
  match.chaseAt = match.tick + CHASE.replanTicks;
  home.chaser = home.cover = away.chaser = away.cover = null;
  let firstStep = 0;

  for (let step = 1; step <= CHASE.lookAheadTicks && !(home.chaser && away.chaser); step++) {
    moveBall(ghost);
    const leaving = !onPitch(ghost.x, ghost.y);
    if (firstStep > 0 && (leaving || step > firstStep + CHASE.contestTicks)) break;
    if (ghost.z > TOUCH.headHeight - 0.2 && !leaving) continue;
    const lastChance = leaving || step === CHASE.lookAheadTicks;
    for (const team of match.teams) {
      if (team.chaser) continue;
      team.chaser = firstThere(match, team, lastChance ? Infinity : step);
      if (!team.chaser) continue;
      if (firstStep === 0) {
        firstStep = step;
        match.focusX = ghost.x;
        match.focusY = ghost.y;
      }
      // Under a high ball a late man challenges where it drops, rather than where it would bounce to.
      const late = step > firstStep && ball.z + ball.vz > 1;
      sendTo(team.chaser, late ? match.focusX : ghost.x, late ? match.focusY : ghost.y, team.chaser.topSpeed);
    }
  }
  ghost.x = match.focusX;
  ghost.y = match.focusY;
  for (const team of match.teams) if (!team.chaser) meetReceiver(match, team);
}

/** Of those who can be where the ghost is in `steps` ticks, the one with most to spare. */
function firstThere(match: Match, team: Team, steps: number): Player | null {
  const { receiver } = match;
  const reaction = receiver && isCalledRunner(match, receiver) ? CHASE.calledReactionTicks : CHASE.reactionTicks;
  const unread = Math.max(0, reaction - (match.tick - match.kickedAt));
  const running = Math.max(0, (steps - unread) * TICK - CHASE.startSeconds);
  const runningToMeet = Math.max(0, steps * TICK - CHASE.startSeconds);
  // Teammates leave a pass to the man it is meant for, unless it has gone astray.
  const leftToHim = receiver?.team === team && steps + match.tick - match.kickedAt < CHASE.leaveItTicks;
  const { x, y } = ghost;
  const leaps = ghost.z > TOUCH.footHeight ? team.keeper : null;
  let first: Player | null = null;
  let least = Infinity;
  for (const player of team.players) {
    const meantForHim = player === receiver;
    if (leftToHim && !meantForHim) continue;
    const reach = player === leaps ? leapOf(player) : TOUCH.reach;
    const range = reach + player.topSpeed * (meantForHim ? runningToMeet : running);
    const dx = x - player.x - player.vx * CHASE.momentumSeconds;
    if (Math.abs(dx) > range) continue;
    const dy = y - player.y - player.vy * CHASE.momentumSeconds;
    const gapSquared = dx * dx + dy * dy;
    if (gapSquared > range * range || gapSquared >= least || player.busyUntil > match.tick + steps) continue;
    if (!meantForHim && (player.offside || player === match.passer)) continue;
    if (player === team.keeper && !comesFor(match, team)) continue;
    // A high ball that the keeper calls for is his, whoever is nearer.
    if (player === leaps) return player;
    least = gapSquared;
    first = player;
  }
  return first;
}

function comesFor(match: Match, team: Team): boolean {
  if (match.shot.shooter) return false;
  const range =
    ghost.z > TOUCH.footHeight
      ? KEEPER.claimRange + team.keeper.can.claiming * KEEPER.claimRangePerPoint
      : KEEPER.sweepRange;
  return match.receiver === team.keeper || goalDistance(-ghost.x * team.direction, ghost.y) < range;
}

/** A side that will not get there first sends its nearest man to face whoever does. */
function meetReceiver(match: Match, team: Team): void {
  let least = Infinity;
  for (const player of team.outfield) {
    const gapSquared = (ghost.x - player.x) * (ghost.x - player.x) + (ghost.y - player.y) * (ghost.y - player.y);
    if (gapSquared >= least) continue;
    least = gapSquared;
    team.chaser = player;
  }
  if (team.chaser) confront(team.chaser, ghost, 0, 0, pressesAt(match, team, ghost.x));
}
