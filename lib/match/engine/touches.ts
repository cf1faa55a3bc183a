import { clumsiness } from "./abilities";
import { ballSpeed, rewindBall } from "./ball";
import { KEEPER, RAIN, TOUCH } from "./balance";
import { clamp, distance, GOAL_LINE, inBox, onPitch } from "./geometry";
import { headBall, rivalInAir } from "./headers";
import { attemptSave, claim, dive, leapOf } from "./keeper";
import type { Match, Player } from "./model";
import { weariness } from "./movement";
import { putBehind } from "./passing";
import { loosen, takeBall } from "./possession";
import { touchLegally } from "./reception";
import { endShot } from "./record";

/** Lets those whom a loose ball passed this tick try for it, in the order it reached them. True if one got to it. */
export function contestBall(match: Match): boolean {
  const { ball } = match;
  const { x, y, z } = ball;
  if (Math.min(z, ball.fromZ) > KEEPER.handHeight) return false;
  for (let player = nextInPath(match); player; player = nextInPath(match)) {
    rewindBall(ball, Math.min(1, Math.max(0, shareOfPath(match, player))));
    if (onPitch(ball.x, ball.y) && tryForBall(match, player)) return true;
    player.busyUntil = match.tick + TOUCH.missedTicks;
    ball.x = x;
    ball.y = y;
    ball.z = z;
  }
  return false;
}

/** Where the ball comes nearest a player, from 0 at the start of this tick's path to 1 at its end. */
function shareOfPath({ ball }: Match, player: Player): number {
  const dx = ball.x - ball.fromX;
  const dy = ball.y - ball.fromY;
  return ((player.x - ball.fromX) * dx + (player.y - ball.fromY) * dy) / (dx * dx + dy * dy + 0.0001);
}

function nextInPath(match: Match): Player | null {
  const { ball, shot } = match;
  const dx = ball.x - ball.fromX;
  const dy = ball.y - ball.fromY;
  const fast = dx * dx + dy * dy > TOUCH.fastStepSquared;
  const near = Math.abs(dx) + KEEPER.lungeRange;
  let first: Player | null = null;
  let earliest = Infinity;
  for (const player of match.players) {
    if (Math.abs(player.x - ball.x) > near || player.busyUntil > match.tick) continue;
    const exact = shareOfPath(match, player);
    // A fast ball is played as it passes: not before, and not once it has gone.
    if (fast && ((exact > 1.15 && onPitch(ball.x, ball.y)) || exact < -0.3)) continue;
    const share = clamp(exact, 0, 1);
    const hands = usesHands(match, player);
    if (shot.shooter && (hands ? !shot.onTarget : player.team === shot.shooter.team)) continue;
    const reach = reachOf(match, player, hands);
    const gapX = ball.fromX + dx * share - player.x;
    const gapY = ball.fromY + dy * share - player.y;
    const gapSquared = gapX * gapX + gapY * gapY;
    if (gapSquared > reach * reach || share + gapSquared / 100 >= earliest) continue;
    if (ball.fromZ + (ball.z - ball.fromZ) * share > (hands ? KEEPER.handHeight : TOUCH.headHeight)) continue;
    earliest = share + gapSquared / 100;
    first = player;
  }
  return first;
}

function reachOf({ shot }: Match, player: Player, hands: boolean): number {
  if (hands) return shot.shooter ? KEEPER.lungeRange : KEEPER.gatherRange;
  // Men told to park the bus throw themselves in front of shots.
  if (shot.shooter && player.team.plan.bus) return TOUCH.desperateReach;
  return player === player.team.chaser ? TOUCH.stretch : TOUCH.reach;
}

/** A keeper in his box, unless a teammate has passed it to him. */
function usesHands(match: Match, player: Player): boolean {
  const { team } = player;
  return player === team.keeper && match.passer?.team !== team && inBox(-player.x * team.direction, player.y);
}

function tryForBall(match: Match, player: Player): boolean {
  const { ball, dice } = match;
  if (usesHands(match, player)) {
    return match.shot.shooter ? attemptSave(match, player) : claim(match, player, rivalInAir(match, player));
  }
  const speed = ballSpeed(ball);
  const expected = player.team === match.lastTouch.team;
  if (expected && match.receiver && player !== player.team.chaser && player !== match.receiver) return false;
  const pointBlank = !expected && match.tick - match.kickedAt <= TOUCH.pointBlankTicks && speed > TOUCH.easySpeed;
  if (match.shot.shooter || pointBlank) {
    if (
      !dice.chance(
        (match.shot.shooter ? TOUCH.blocksShot : TOUCH.blocksPass) *
          (1 - distance(ball, player) / (2 + player.team.plan.bus)),
      )
    )
      return false;
    endShot(match, "blocked", player);
    if (inLastYards(match, player) && dice.chance(TOUCH.blockedBehind)) {
      putBehind(match, player);
      loosen(match, player);
    } else deflect(match, player, TOUCH.blockKeeps);
    return true;
  }
  if (ball.z > TOUCH.footHeight && keeperRises(match, player)) return true;
  if (ball.z > TOUCH.footHeight && headBall(match, player)) return true;

  const difficulty = Math.max(0, speed - TOUCH.easySpeed) / TOUCH.easySpeed + ball.z / 2;
  if (!expected) {
    const misses = TOUCH.missesInterception * difficulty * clumsiness(player.can.positioning, TOUCH.missPerPoint);
    if (dice.chance(Math.min(TOUCH.mostMissed, misses))) return false;
  }
  if (!touchLegally(match, player)) return true;
  const wet = match.sheets.rain ? RAIN.errors : 1;
  const clumsy = wet * clumsiness(player.can.touch - weariness(player), TOUCH.fumblePerPoint);
  if (dice.chance((expected ? TOUCH.fumble : TOUCH.fumblesInterception) * (0.5 + difficulty) * clumsy))
    deflect(match, player, TOUCH.fumbleKeeps);
  else takeBall(match, player, false);
  return true;
}

/** A keeper who has come for a high ball has the reach of his arms over whoever is under it. */
function keeperRises(match: Match, player: Player): boolean {
  const { keeper, chaser } = match.lastTouch.team.rivals;
  const gap = distance(keeper, match.ball);
  if (
    keeper !== chaser ||
    gap > leapOf(keeper) + KEEPER.arms ||
    keeper.busyUntil > match.tick ||
    !usesHands(match, keeper)
  )
    return false;
  dive(match, keeper, gap);
  keeper.busyUntil = match.tick + TOUCH.missedTicks;
  return claim(match, keeper, player.team === keeper.team ? null : player);
}

function inLastYards({ ball }: Match, player: Player): boolean {
  return ball.x * player.team.direction < TOUCH.behindRange - GOAL_LINE;
}

/** The ball runs on off a player, slower and at some other angle. */
function deflect(match: Match, player: Player, keeps: number): void {
  const { ball, dice } = match;
  const along = dice.between(-0.6, 1.4) * keeps;
  const aside = dice.between(-1, 1) * keeps;
  const { vx, vy } = ball;
  ball.vx = vx * along - vy * aside + dice.bell();
  ball.vy = vy * along + vx * aside + dice.bell();
  ball.vz = dice.between(0, ballSpeed(ball) * 0.7);
  loosen(match, player);
}
