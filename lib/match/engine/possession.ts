import type { Origin } from "../rules/events";
import type { Pose } from "../rules/frames";
import { stopBall } from "./ball";
import { DECISION, SHAPE } from "./balance";
import { goalDistance } from "./geometry";
import type { Match, Player, Team } from "./model";
import { sendTo } from "./movement";
import { flagOffside } from "./offside";
import { strikePose } from "./record";

export function givePossession(match: Match, team: Team): void {
  if (match.attacking === team) return;
  match.attacking = team;
  match.wonBallAt = match.tick;
  match.provider = null;
  match.originUntil = 0;
  for (const player of team.rivals.outfield) player.runUntil = 0;
}

/** The seconds after the ball changes sides, when one can break and the other is out of shape. */
export function inTransition(match: Match): boolean {
  return match.tick - match.wonBallAt < SHAPE.transitionTicks;
}

/** Any shot in the next `ticks` is put down to `origin`. */
export function noteOrigin(match: Match, origin: Origin, ticks: number): void {
  match.origin = origin;
  match.originUntil = match.tick + ticks;
}

/** The player has the ball under control. */
export function takeBall(match: Match, player: Player, inHands: boolean): void {
  const { team } = player;
  givePossession(match, team);
  stopBall(match.ball);
  match.holder = match.lastTouch = player;
  match.inHands = inHands;
  match.heldSince = match.tick;
  match.decideAt = match.tick + (inHands ? holdingTicks(team) : DECISION.firstTouchTicks);
  match.passer = match.receiver = null;
  match.setPieceUntil = 0;
  team.chaser = team.cover = team.rivals.chaser = team.rivals.cover = null;
  player.runUntil = 0;
  if (goalDistance(player.x * team.direction, player.y) < DECISION.snapShotRange) match.decideAt = match.tick + 1;
  if (inHands) sendTo(player, player.x + team.direction, player.y, 1);
  else sendTo(player, player.x + player.vx, player.y + player.vy, player.wantedSpeed * DECISION.speedKept);
}

function holdingTicks({ plan }: Team): number {
  return DECISION.keeperHoldTicks * (1 + plan.wasteTime / 2 - plan.onWinning / 4);
}

/** The ball has come off a player, whether he meant it or not, and is anybody's. */
export function loosen(match: Match, player: Player): void {
  match.holder = match.passer = match.receiver = null;
  match.inHands = false;
  match.lastTouch = player;
  match.kickedAt = match.chaseAt = match.tick;
  player.busyUntil = match.tick + DECISION.recoveryTicks;
}

/** The player has played the ball on purpose. */
export function release(match: Match, player: Player, pose: Pose): void {
  loosen(match, player);
  strikePose(match, player, pose, 2);
  flagOffside(match, player);
}
