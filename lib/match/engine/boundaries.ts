import { PITCH } from "../rules/pitch";
import { rewindBall, stopBall } from "./ball";
import { BALL, CLOCK, FRUSTRATION, RESTARTS } from "./balance";
import { GOAL_LINE, onPitch, POST, TICK, TOUCHLINE } from "./geometry";
import type { Match, Team } from "./model";
import { sendTo } from "./movement";
import { callStop, deed, endShot, idOf, record, scoreOf, strikePose } from "./record";
import { noteShot } from "./shooting";
import { frustrate } from "./temper";
import { awardRestart, delayRestart } from "./whistle";

/** Rules on a loose ball that has crossed a line this tick. */
export function checkBoundaries(match: Match): void {
  const { ball } = match;
  if (onPitch(ball.x, ball.y)) return;
  const overEnd = crossing(ball.fromX, ball.x, GOAL_LINE);
  const overSide = crossing(ball.fromY, ball.y, TOUCHLINE);
  const share = Math.min(overEnd, overSide);
  rewindBall(ball, share);
  const side = ball.y < 0 ? -1 : 1;
  if (overSide < overEnd) return awardRestart(match, "throwIn", match.lastTouch.team.rivals, ball.x, side * TOUCHLINE);

  const attackers = ball.x > 0 ? match.home : match.away;
  // A straight line between two ticks cuts under the ball's arc.
  ball.z += (BALL.gravity * TICK * TICK * share * (1 - share) * Math.sign(ball.z)) / 2;
  const outsideFrame = Math.max(Math.abs(ball.y) - POST, ball.z - PITCH.goalHeight);
  if (outsideFrame < 0) return scoreGoal(match, attackers);
  if (outsideFrame < BALL.woodwork && match.shot.shooter) return hitWoodwork(match, attackers);
  const { direction, rivals } = attackers;
  const arc = RESTARTS.cornerArc;
  if (match.lastTouch.team === rivals)
    awardRestart(match, "corner", attackers, (GOAL_LINE - arc) * direction, side * (TOUCHLINE - arc));
  else awardRestart(match, "goalKick", rivals, (GOAL_LINE - RESTARTS.goalKickOut) * direction, side * POST);
}

/** How far through its move a coordinate passed ±limit; more than 1 if it didn't. */
function crossing(from: number, to: number, limit: number): number {
  if (Math.abs(to) <= limit) return 2;
  return Math.abs(from) >= limit ? 0 : (limit - Math.abs(from)) / (Math.abs(to) - Math.abs(from));
}

function hitWoodwork(match: Match, attackers: Team): void {
  const { ball } = match;
  endShot(match, "woodwork", null);
  ball.x = (GOAL_LINE - 0.2) * attackers.direction;
  ball.vx *= -BALL.bounce;
  ball.vy = match.dice.bell() * 4;
  match.chaseAt = match.tick;
}

function scoreGoal(match: Match, team: Team): void {
  const { shot, ball } = match;
  const scorer = shot.shooter ?? match.lastTouch;
  const ownGoal = scorer.team !== team;
  // A cross that drifts in counts as a shot.
  if (!shot.shooter) noteShot(match, scorer, false);
  if (ownGoal) shot.shooter = shot.assist = null;
  endShot(match, "goal", null);
  team.score++;
  scorer.counts[ownGoal ? "ownGoals" : "goals"]++;
  if (shot.assist) shot.assist.counts.assists++;
  for (const rival of team.rivals.players) {
    rival.counts.conceded++;
    frustrate(rival, FRUSTRATION.conceded);
  }
  const how = { ownGoal, header: shot.header, origin: shot.origin, assistId: idOf(shot.assist) };
  record(match, { type: "goal", ...deed(scorer, shot, team), ...how, score: scoreOf(match) });

  ball.x += team.direction * BALL.netDepth;
  stopBall(ball);
  awardRestart(match, "kickOff", team.rivals, 0, 0);
  delayRestart(match, CLOCK.lostTo.goal);
  callStop(match, "goal", RESTARTS.celebrationTicks);
  for (const player of match.players) sendTo(player, player.x + player.vx, player.y + player.vy, 2);
  for (const player of team.outfield) {
    strikePose(match, player, "celebrate", RESTARTS.celebrationTicks + 1);
    const flag = (scorer.y < 0 ? -1 : 1) * (TOUCHLINE - 4 - player.index);
    sendTo(player, (GOAL_LINE - 6) * team.direction, flag, player.topSpeed * (player === scorer ? 0.9 : 0.6));
  }
}
