import type { Duty } from "@/lib/squad/rules/instructions";
import { PITCH } from "../rules/pitch";
import { RESTARTS, SET_PIECES } from "./balance";
import { BOX_EDGE, distance, GOAL_LINE, goalDistance, LAST_THIRD, length, TOUCHLINE } from "./geometry";
import { placeKeeper } from "./keeper";
import { takeDefensiveShape } from "./marking";
import type { Match, Player, Team } from "./model";
import { driftTo } from "./movement";
import { nearestTo, takeAttackingShape } from "./shape";

type FreeKickPlan = "shot" | "cross" | "pass";

export function freeKickPlan({ restart, attacking }: Match): FreeKickPlan {
  const up = restart.x * attacking.direction;
  if (!restart.indirect && goalDistance(up, restart.y * 1.4) < SET_PIECES.shootingRange) return "shot";
  return goalDistance(up, restart.y) < SET_PIECES.crossingRange ? "cross" : "pass";
}

export function chooseTaker(match: Match): Player {
  const { attacking: team, restart, phase } = match;
  if (phase === "corner") return onDuty(team, "corners");
  if (phase === "penalty") return onDuty(team, "penalties");
  if (phase === "goalKick" || (phase === "freeKick" && restart.x * team.direction < -BOX_EDGE)) return team.keeper;
  if (phase === "freeKick" && freeKickPlan(match) !== "pass") return onDuty(team, "freeKicks");
  if (phase === "kickOff") return team.outfield.reduce((best, next) => (next.depth > best.depth ? next : best));
  // A throw is left to someone behind the ball, so that the man in front can receive it.
  return nearestTo(team.outfield, restart.x - team.direction * 6, restart.y) ?? team.keeper;
}

function onDuty(team: Team, duty: Duty): Player {
  const named = team.player(team.lineup.duties[duty]);
  if (team.outfield.includes(named)) return named;
  return team.outfield.reduce((best, next) => (next.can.setPieces > best.can.setPieces ? next : best));
}

/** Sends everyone to where he stands for this restart. */
export function takePlaces(match: Match, taker: Player): void {
  const { attacking, restart, phase } = match;
  if (phase === "kickOff") lineUp(match);
  else {
    if (phase === "goalKick") match.focusX = SET_PIECES.goalKickFocus * attacking.direction;
    takeAttackingShape(match, attacking);
    takeDefensiveShape(match, attacking.rivals);
    for (const team of match.teams) placeKeeper(match, team);
    const plan = phase === "freeKick" ? freeKickPlan(match) : "pass";
    if (phase === "penalty") clearBox(match);
    else if (phase === "corner" || plan !== "pass")
      fillBox(match, taker, plan === "shot" ? 4 : plan === "cross" ? 1 : 0);
    else if (phase === "throwIn") comeShort(match, taker);
  }
  const room = phase === "throwIn" ? SET_PIECES.throwInRoom : PITCH.circleRadius;
  if (phase !== "penalty") for (const rival of attacking.rivals.outfield) keepAway(match, rival, room);
  for (const player of match.players) walkTo(player, player.targetX, player.targetY);
  walkTo(taker, restart.x - attacking.direction * 0.4, restart.y);
}

function walkTo(player: Player, x: number, y: number): void {
  driftTo(player, x, y, RESTARTS.urgency);
}

function lineUp(match: Match): void {
  for (const player of match.players) {
    const up = player === player.team.keeper ? 4 - GOAL_LINE : SET_PIECES.kickOffBack * (1 - player.depth) - 1.5;
    walkTo(player, up * player.team.direction, player.lane * TOUCHLINE * 0.9);
  }
}

function clearBox(match: Match): void {
  const { direction, rivals } = match.attacking;
  for (const { outfield } of match.teams) {
    const waiting = outfield
      .filter((player) => player.targetX * direction > LAST_THIRD)
      .sort((one, other) => one.y - other.y);
    waiting.forEach((player, place) => {
      const y = (place - waiting.length / 2 + (player.team === rivals ? 0.5 : 0)) * 4;
      walkTo(player, (BOX_EDGE - (Math.abs(y) < 8 ? 4.5 : 1)) * direction, y);
    });
  }
  walkTo(rivals.keeper, (GOAL_LINE - 0.2) * direction, 0);
}

/** The best in the air go up, each with a marker. Some of the other defenders make a wall. */
function fillBox(match: Match, taker: Player, wall: number): void {
  const { attacking, restart } = match;
  const { direction, rivals } = attacking;
  const tallestFirst = (one: Player, other: Player): number => other.can.aerial - one.can.aerial;
  const attackers = attacking.outfield.filter((player) => player !== taker).sort(tallestFirst);
  const defenders = [...rivals.outfield].sort(tallestFirst);
  const side = restart.y < 0 ? -1 : 1;
  // At a free kick the defence holds a line, and the attackers wait on it.
  const line =
    match.phase === "corner" ? GOAL_LINE : Math.min(GOAL_LINE - 7, Math.max(BOX_EDGE + 1, restart.x * direction + 9));
  const stand = (player: Player, { out, across }: { out: number; across: number }, nearer: number): void =>
    walkTo(player, (Math.min(GOAL_LINE - out, line - 1) + nearer) * direction, across * side + nearer / 2);
  attackers.forEach((player, rank) => stand(player, SET_PIECES.attackers[rank] ?? SET_PIECES.attackers[0], 0));
  defenders.forEach((player, rank) => stand(player, SET_PIECES.defenders[rank] ?? SET_PIECES.defenders[0], 1));

  const toGoalX = GOAL_LINE * direction - restart.x;
  const share = PITCH.circleRadius / Math.max(PITCH.circleRadius, length(toGoalX, restart.y));
  defenders.slice(defenders.length - wall).forEach((player, place) => {
    walkTo(player, restart.x + toGoalX * share, restart.y * (1 - share) + side * (place - 1) * 0.9);
  });
}

function comeShort(match: Match, taker: Player): void {
  const { restart, attacking } = match;
  for (const mate of attacking.outfield) {
    if (mate === taker || distance(mate, restart) > SET_PIECES.showsForThrow) continue;
    walkTo(mate, (mate.targetX * 2 + restart.x) / 3, (mate.targetY * 3 + restart.y * 0.8) / 4);
  }
}

function keepAway({ restart }: Match, player: Player, metres: number): void {
  const gap = length(player.targetX - restart.x, player.targetY - restart.y);
  if (gap >= metres) return;
  if (gap < 0.1) return walkTo(player, restart.x - player.team.direction * metres, restart.y);
  walkTo(
    player,
    restart.x + ((player.targetX - restart.x) * metres) / gap,
    restart.y + ((player.targetY - restart.y) * metres) / gap,
  );
}
