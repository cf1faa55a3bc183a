import { clumsiness } from "./abilities";
import { BODY, FAMILIARITY, RUNS, SHAPE } from "./balance";
import { BOX_EDGE, clamp, GOAL_LINE, length, MINUTE, TOUCHLINE } from "./geometry";
import type { Match, Player, Team } from "./model";
import { driftTo, flatOut, sendTo } from "./movement";
import { offsideLine } from "./offside";
import { inTransition } from "./possession";

/** How bold a side is: its instruction, warier at the start, and moved by the score as time runs out. */
export function boldness(match: Match, team: Team): number {
  const behind = clamp(team.rivals.score - team.score, -2, 1);
  const played = Math.min(1, match.tick / (90 * MINUTE));
  return team.plan.mentality + (played - 0.5) * SHAPE.openingUp + behind * SHAPE.chasingTheGame * played;
}

/** Lets a player's sense of where he should be wander, the more the worse he reads the game. */
export function stray(match: Match, player: Player): void {
  // A side that presses or pushes up has more ground to cover, and more ways to get it wrong.
  const { pressing, line } = player.team.plan;
  const pulledAbout =
    1 +
    pressing * SHAPE.strayPerPressing +
    line * SHAPE.strayPerLine +
    boldness(match, player.team) * SHAPE.strayPerMentality;
  const unsure = 1 - player.team.drilled * FAMILIARITY.stray;
  const own =
    SHAPE.stray * clumsiness(player.can.positioning, SHAPE.strayPerPoint) +
    Math.max(0, SHAPE.concentratesAbove - player.legs) * SHAPE.strayWhenSpent;
  const metres = own * Math.max(BODY.leastError, pulledAbout) * unsure;
  player.strayX = match.dice.between(-metres, metres);
  player.strayY = match.dice.between(-metres, metres);
}

/** With the ball a side spreads out: its players take their lanes, look for room and make runs. */
export function takeAttackingShape(match: Match, team: Team): void {
  const { direction } = team;
  const ballUp = match.focusX * direction;
  const bold = boldness(match, team);
  const line = offsideLine(match, team);
  const back = clamp(ballUp - SHAPE.supportBehind, -BOX_EDGE - 4, SHAPE.restLine + team.plan.line * SHAPE.lineStep);
  const front = Math.min(Math.max(line, ballUp + 4), ballUp + SHAPE.supportAhead, GOAL_LINE - 7);
  const breaking = inTransition(match) ? team.plan.onWinning : 0;
  const nearBox = clamp((ballUp - SHAPE.boxRunsFrom) / SHAPE.boxRunsOver, 0, 1);

  for (const player of team.outfield) {
    if (player === match.holder || player === team.chaser || player.runUntil > match.tick) continue;
    const { job } = player;
    if (startsRun(match, player, line, job.runs * (1 + bold * RUNS.perBoldness + breaking * RUNS.onCounter))) continue;
    const ballSide = (player.lane * match.focusY) / TOUCHLINE;
    const forward = job.forward * (1 + ballSide + bold * SHAPE.forwardPerBoldness + team.support);
    let up = back + (front - back) * Math.min(1, player.depth + forward) + player.shift;
    let y = player.lane * TOUCHLINE * job.width + match.focusY * SHAPE.attackSlide;
    // Those away from the ball come in to attack the box.
    if (ballSide < 0.15) y -= y * nearBox * job.intoBox;
    const { marker } = player;
    if (marker && match.tick - player.markedAt <= SHAPE.everyTicks) {
      const gap = length(up * direction - marker.x, y - marker.y) + 0.1;
      const step = Math.max(0, SHAPE.room - gap) / gap;
      y += (y - marker.y) * step;
      up += (up - marker.x * direction) * step * 0.5;
    }
    up = Math.min(up, line - RUNS.onsideMargin + player.strayX * RUNS.mistiming);
    const urgency =
      SHAPE.attackUrgency + player.can.effort * SHAPE.urgencyPerPoint + breaking * SHAPE.transitionUrgency;
    driftTo(player, up * direction, clamp(y, 1.5 - TOUCHLINE, TOUCHLINE - 1.5), urgency);
  }
}

/** A player near the last defender may dart in behind him when a teammate has the ball. */
function startsRun(match: Match, player: Player, line: number, eagerness: number): boolean {
  const { direction } = player.team;
  const toLine = line - player.x * direction;
  if (!match.holder || match.inHands || toLine < 0 || toLine > RUNS.fromLine) return false;
  if (line - match.ball.x * direction > RUNS.fromBall) return false;
  const fancy = clumsiness(player.team.rivals.backPace - player.can.pace, RUNS.perPacePoint);
  if (!match.dice.chance((eagerness * fancy * player.legs * (GOAL_LINE - line)) / RUNS.usualSpace)) return false;
  runBehind(match, player, line, player.y * RUNS.inward + match.dice.between(-5, 5));
  return true;
}

export function runBehind(match: Match, player: Player, line: number, y: number): void {
  player.runUntil = match.tick + RUNS.ticks;
  sendTo(player, Math.min(line + RUNS.beyondLine, GOAL_LINE - 5) * player.team.direction, y, flatOut(player));
}

export function nearestTo(players: readonly Player[], x: number, y: number): Player | null {
  let nearest: Player | null = null;
  let least = Infinity;
  for (const player of players) {
    const gapSquared = (player.x - x) * (player.x - x) + (player.y - y) * (player.y - y);
    if (gapSquared >= least) continue;
    least = gapSquared;
    nearest = player;
  }
  return nearest;
}
