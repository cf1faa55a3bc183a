import { clumsiness } from "./abilities";
import { BODY, FRUSTRATION } from "./balance";
import { clamp, GOAL_LINE, length, TICK, TOUCHLINE } from "./geometry";
import type { Match, Player, Team } from "./model";

export function sendTo(player: Player, x: number, y: number, speed: number): void {
  player.targetX = clamp(x, -GOAL_LINE, GOAL_LINE);
  player.targetY = clamp(y, -TOUCHLINE, TOUCHLINE);
  player.wantedSpeed = speed;
  setPull(player);
}

/** Walks to a place nearby and runs to one far off, at no more than `urgency` of his top speed. */
export function driftTo(player: Player, x: number, y: number, urgency: number): void {
  sendTo(player, x, y, player.topSpeed * urgency);
}

/** His speed away from the ball is the way left to go times this, so he slows as he arrives. */
function setPull(player: Player): void {
  const dx = player.targetX - player.x;
  const dy = player.targetY - player.y;
  player.pull = player.wantedSpeed / Math.sqrt(dx * dx + dy * dy + BODY.easesWithin * BODY.easesWithin);
}

export function halt(player: Player): void {
  player.vx = player.vy = 0;
  sendTo(player, player.x, player.y, 0);
}

/** One tick of a side's running. This is the hottest code, so only those near the ball are steered exactly. */
export function movePlayers(match: Match, team: Team): void {
  const { holder, tick } = match;
  const { chaser, cover } = team;
  const { response } = BODY;
  const seconds = TICK;
  for (const player of team.players) {
    if (player === holder || player === chaser || player === cover || player.runUntil > tick) {
      steer(player);
      player.x += player.vx * seconds;
      player.y += player.vy * seconds;
      continue;
    }
    const { x, y, pull } = player;
    const vx = player.vx + ((player.targetX - x) * pull - player.vx) * response;
    const vy = player.vy + ((player.targetY - y) * pull - player.vy) * response;
    player.vx = vx;
    player.vy = vy;
    player.x = x + vx * seconds;
    player.y = y + vy * seconds;
  }
}

/** Turns him towards his target, no faster than he can, and brakes at the last moment. */
function steer(player: Player): void {
  const dx = player.targetX - player.x;
  const dy = player.targetY - player.y;
  const braking = player.wantedSpeed * BODY.brakingSeconds;
  const pull = player.wantedSpeed / Math.sqrt(dx * dx + dy * dy + braking * braking + 0.001);
  const ax = dx * pull - player.vx;
  const ay = dy * pull - player.vy;
  const most = player.acceleration * TICK;
  const share = most / Math.sqrt(ax * ax + ay * ay + most * most);
  player.vx += ax * share;
  player.vy += ay * share;
}

/** Charges a player for `ticks` at his present speed. Sprinting costs far more than the same distance jogged. */
export function tire(player: Player, ticks: number): void {
  const seconds = ticks * TICK;
  const speed = length(player.vx, player.vy);
  const { pressing, onLosing, tempo } = player.team.plan;
  const exertion =
    1 + (pressing + onLosing / 2 + tempo / 4) * BODY.tiringPerPressing + player.spirit * BODY.tiringPerSpirit;
  const cost = speed * speed * speed * exertion * BODY.tiring * clumsiness(player.can.stamina, BODY.tiringPerPoint);
  player.legs = Math.max(0, player.legs - cost * seconds);
  player.metresRun += speed * seconds;
  player.ticksPlayed += ticks;
  if (player.outOfPosition) player.ticksOutOfPosition += ticks;
  player.frustration *= 1 - FRUSTRATION.fading * seconds;
  player.topSpeed =
    (BODY.topSpeed + player.can.pace * BODY.speedPerPoint) * (1 - BODY.spentSlowing * (1 - player.legs));
  setPull(player);
}

/** With open grass ahead a quick man gets into his stride, and his pace tells more than in a crowd. */
export function flatOut({ topSpeed, can }: Player): number {
  return topSpeed + can.pace * BODY.stridePerPoint;
}

/** What tiredness takes from everything he tries, in ability points. */
export function weariness(player: Player): number {
  return (1 - player.legs) * BODY.spentPoints;
}
