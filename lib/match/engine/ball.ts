import { BALL } from "./balance";
import { length, TICK } from "./geometry";
import type { Ball, Player } from "./model";

/** One tick of a loose ball: it flies, bounces or rolls. */
export function moveBall(ball: Ball): void {
  ball.fromX = ball.x;
  ball.fromY = ball.y;
  ball.fromZ = ball.z;
  ball.x += ball.vx * TICK;
  ball.y += ball.vy * TICK;
  let kept = 1 - ball.drag * TICK;
  if (ball.z > 0 || ball.vz > 0) {
    ball.z += (ball.vz - (BALL.gravity * TICK) / 2) * TICK;
    ball.vz -= BALL.gravity * TICK;
    if (ball.z > 0) return;
    ball.z = 0;
    ball.vz = ball.vz < -BALL.leastBounce ? -ball.vz * ball.bounce : 0;
    if (ball.vz > 0) kept = BALL.keptOnBounce;
  } else if (ball.vx * ball.vx + ball.vy * ball.vy < BALL.restSquared) kept = 0;
  ball.vx *= kept;
  ball.vy *= kept;
}

/** Keeps the ball just ahead of the man running with it. */
export function followHolder(ball: Ball, holder: Player, inHands: boolean): void {
  const lead = inHands ? 0 : BALL.dribbleLead;
  ball.x = holder.x + holder.vx * lead + holder.team.direction * BALL.atFeet;
  ball.y = holder.y + holder.vy * lead;
  ball.z = inHands ? 1 : 0;
}

/** Moves the ball back to a point of this tick's path, from 0 at its start to 1 at its end. */
export function rewindBall(ball: Ball, share: number): void {
  ball.x = ball.fromX + (ball.x - ball.fromX) * share;
  ball.y = ball.fromY + (ball.y - ball.fromY) * share;
  ball.z = ball.fromZ + (ball.z - ball.fromZ) * share;
}

export function stopBall(ball: Ball): void {
  ball.vx = ball.vy = ball.vz = 0;
}

export function ballSpeed(ball: Ball): number {
  return length(ball.vx, ball.vy);
}

/** Sends the ball along the ground, to reach a point still moving at `arrivalSpeed`. */
export function rollTo(ball: Ball, x: number, y: number, arrivalSpeed: number): void {
  const gap = length(x - ball.x, y - ball.y) + 0.01;
  const speed = arrivalSpeed + gap * ball.drag;
  ball.vx = ((x - ball.x) / gap) * speed;
  ball.vy = ((y - ball.y) / gap) * speed;
  ball.z = ball.vz = 0;
}

/** Sends the ball through the air, to be over a point at height `z` after `seconds`. */
export function loftTo(ball: Ball, x: number, y: number, z: number, seconds: number): void {
  ball.vx = (x - ball.x) / seconds;
  ball.vy = (y - ball.y) / seconds;
  ball.vz = (z - ball.z) / seconds + (BALL.gravity * seconds) / 2;
}
