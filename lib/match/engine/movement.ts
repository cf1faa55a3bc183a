import { clumsiness } from "./abilities";
import { BODY } from "./balance";
import { clamp, GOAL_LINE, length, TICK, TOUCHLINE } from "./geometry";
import type { Player } from "./model";

export function sendTo(player: Player, x: number, y: number, speed: number): void {
  player.targetX = clamp(x, -GOAL_LINE, GOAL_LINE);
  player.targetY = clamp(y, -TOUCHLINE, TOUCHLINE);
  player.wantedSpeed = speed;
}

/** Walks to a place nearby and runs to one far off, at no more than `urgency` of his top speed. */
export function driftTo(player: Player, x: number, y: number, urgency: number): void {
  const gap = length(x - player.x, y - player.y);
  sendTo(player, x, y, Math.min(player.topSpeed * urgency, BODY.walk + gap * urgency * BODY.hurryPerMetre));
}

export function halt(player: Player): void {
  player.vx = player.vy = 0;
  sendTo(player, player.x, player.y, 0);
}

/** One tick of everyone's running: towards his target, easing in, and turning no faster than he can. */
export function movePlayers(players: readonly Player[]): void {
  for (const player of players) {
    const dx = player.targetX - player.x;
    const dy = player.targetY - player.y;
    const gapSquared = dx * dx + dy * dy;
    if (gapSquared < BODY.arrivedSquared && player.vx * player.vx + player.vy * player.vy < 1) {
      player.vx = player.vy = 0;
      continue;
    }
    const speed = player.wantedSpeed;
    const easing = speed * speed >= gapSquared * BODY.easing * BODY.easing;
    const pull = easing ? BODY.easing : speed / Math.sqrt(gapSquared);
    const ax = dx * pull - player.vx;
    const ay = dy * pull - player.vy;
    const changeSquared = ax * ax + ay * ay;
    const most = player.acceleration * TICK;
    const share = changeSquared > most * most ? most / Math.sqrt(changeSquared) : 1;
    player.vx += ax * share;
    player.vy += ay * share;
    player.x += player.vx * TICK;
    player.y += player.vy * TICK;
  }
}

/** Charges a player for `ticks` at his present speed. Sprinting costs far more than the same distance jogged. */
export function tire(player: Player, ticks: number): void {
  const seconds = ticks * TICK;
  const speed = length(player.vx, player.vy);
  const cost = speed * speed * speed * BODY.tiring * clumsiness(player.can.stamina, BODY.tiringPerPoint);
  player.legs = Math.max(0, player.legs - cost * seconds);
  player.metresRun += speed * seconds;
  player.ticksPlayed += ticks;
  player.topSpeed =
    (BODY.topSpeed + player.can.pace * BODY.speedPerPoint) * (1 - BODY.spentSlowing * (1 - player.legs));
}

/** What tiredness takes from everything he tries, in ability points. */
export function weariness(player: Player): number {
  return (1 - player.legs) * BODY.spentPoints;
}
