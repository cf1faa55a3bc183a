import type { Stop } from "../rules/events";
import { PITCH } from "../rules/pitch";
import { BALL, RESTARTS, SHOOT_OUT } from "./balance";
import { moveBall, rewindBall, stopBall } from "./ball";
import { finish } from "./clock";
import { BOX_EDGE, clamp, distance, GOAL_LINE } from "./geometry";
import { dive, penaltyComfort, saveChance } from "./keeper";
import type { Match, Player } from "./model";
import { halt, movePlayers, sendTo } from "./movement";
import { record, strikePose } from "./record";
import { penaltySkill, strikeAtGoal } from "./shooting";

const SPOT = GOAL_LINE - PITCH.penaltySpot;

export function startShootOut(match: Match): void {
  match.shootOut.started = true;
  match.phase = "penalty";
  match.attacking = match.home;
  match.holder = null;
  for (const team of match.teams) team.chaser = team.cover = null;
  for (const player of match.players) player.runUntil = 0;
  callKick(match);
  for (const player of match.players) {
    player.x = player.targetX;
    player.y = player.targetY;
    halt(player);
  }
}

/** One tick of the shoot-out. Its kicks count in nobody's statistics. */
export function playShootOut(match: Match): Stop | null {
  const { shootOut, tick, ball, attacking } = match;
  const taker = takerOf(match);
  for (const team of match.teams) movePlayers(match, team);
  moveBall(ball);
  if (shootOut.struckAt === 0) {
    const ready = distance(taker, ball) < 1.5 && attacking.rivals.keeper.x * attacking.direction > GOAL_LINE - 1;
    const waited = tick - shootOut.calledAt;
    if (waited < SHOOT_OUT.runUpTicks || (!ready && waited < SHOOT_OUT.longestTicks)) return null;
    shootOut.struckAt = tick;
    strikeAtGoal(match, taker, "penalty", penaltySkill(taker));
    strikePose(match, taker, "kick", 2);
  } else if (shootOut.arrivedAt === 0) {
    if (ball.x * attacking.direction >= GOAL_LINE - 0.5) settleKick(match, taker);
  } else if (tick - shootOut.arrivedAt < SHOOT_OUT.pauseTicks) ball.x = clamp(ball.x, -GOAL_LINE - 3, GOAL_LINE + 3);
  else return nextKick(match);
  return null;
}

/** The named taker goes first, then the best, and the keeper last. Nobody goes twice until all have gone. */
function takerOf({ attacking, shootOut }: Match): Player {
  const { outfield, keeper, lineup, rivals } = attacking;
  const rank = (player: Player): number => (player.sheet.id === lineup.duties.penalties ? 100 : penaltySkill(player));
  const order = [...outfield.toSorted((one, other) => rank(other) - rank(one)), keeper];
  return order[(shootOut.kicks >> 1) % Math.min(order.length, rivals.players.length)] ?? keeper;
}

function callKick(match: Match): void {
  const { shootOut, ball, attacking } = match;
  const { direction } = attacking;
  const walk = (player: Player, x: number, y: number): void =>
    sendTo(player, x * direction, y * direction, player.topSpeed * RESTARTS.urgency);
  for (const team of match.teams) {
    team.outfield.forEach((player, place) => walk(player, BOX_EDGE - 14, (2 + place * 1.3) * team.direction));
  }
  walk(attacking.keeper, GOAL_LINE - 1, PITCH.boxWidth / 2);
  walk(attacking.rivals.keeper, GOAL_LINE - 0.2, 0);
  walk(takerOf(match), SPOT - 0.5, 0);
  // These two are steered exactly, so that they don't dawdle over the last few metres.
  attacking.chaser = takerOf(match);
  attacking.rivals.chaser = attacking.rivals.keeper;
  stopBall(ball);
  ball.x = SPOT * direction;
  ball.y = ball.z = 0;
  shootOut.calledAt = match.tick;
  shootOut.struckAt = shootOut.arrivedAt = 0;
}

function settleKick(match: Match, taker: Player): void {
  const { shootOut, ball, attacking, shot } = match;
  const { keeper } = attacking.rivals;
  const saved = shot.onTarget && match.dice.chance(saveChance(keeper, penaltyComfort(taker)));
  const scored = shot.onTarget && !saved;
  rewindBall(ball, ((GOAL_LINE - 0.5) * attacking.direction - ball.fromX) / (ball.x - ball.fromX));
  dive(match, keeper, distance(ball, keeper));
  if (saved) ball.vx *= -BALL.bounce / 2;
  if (scored) {
    stopBall(ball);
    ball.x = (GOAL_LINE + BALL.netDepth) * attacking.direction;
    shootOut[attacking.side]++;
  }
  for (const player of (scored ? attacking : attacking.rivals).outfield)
    strikePose(match, player, "celebrate", SHOOT_OUT.pauseTicks);
  shootOut.arrivedAt = match.tick;
  record(match, { type: "shootOutKick", side: attacking.side, playerId: taker.sheet.id, scored });
}

function nextKick(match: Match): Stop | null {
  const { shootOut } = match;
  const kicks = ++shootOut.kicks;
  const each = Math.max(SHOOT_OUT.kicksEach, Math.ceil(kicks / 2));
  const [homeLeft, awayLeft] = [each - Math.ceil(kicks / 2), each - Math.floor(kicks / 2)];
  if (shootOut.home > shootOut.away + awayLeft || shootOut.away > shootOut.home + homeLeft) {
    finish(match);
    match.stop = null;
    return "fullTime";
  }
  // Each side kicks at its own end of the engine's pitch. Turning everyone round with the picture makes it one goal.
  match.attacking = match.attacking.rivals;
  for (const player of match.players) {
    player.x = -player.x;
    player.y = -player.y;
    halt(player);
  }
  callKick(match);
  return null;
}
