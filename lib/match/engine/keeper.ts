import { PITCH } from "../rules/pitch";
import { clumsiness, odds } from "./abilities";
import { ballSpeed, loftTo } from "./ball";
import { KEEPER, TOUCH } from "./balance";
import { clamp, distance, GOAL_LINE, length, POST } from "./geometry";
import type { Match, Player, Team } from "./model";
import { driftTo, halt } from "./movement";
import { loosen, takeBall } from "./possession";
import { endShot, strikePose } from "./record";
import { penaltySkill } from "./shooting";

/** He stands between the ball, or where it will be played next, and the middle of his goal, further out the further away it is. */
export function placeKeeper(match: Match, team: Team): void {
  const { keeper, direction } = team;
  if (keeper === match.holder || keeper === team.chaser || keeper === team.cover || match.shot.shooter) return;
  const loose = match.phase === "live" && !match.holder;
  const fromLine = Math.max(0.5, (loose ? match.focusX : match.ball.x) * direction + GOAL_LINE);
  const across = loose ? match.focusY : match.ball.y;
  const gap = length(fromLine, across);
  const out = Math.min(gap / 2, KEEPER.offLine + Math.max(0, gap - KEEPER.sweepsFrom) * KEEPER.offLinePerMetre);
  const up = Math.max(0.5, (fromLine / gap) * out) - GOAL_LINE;
  driftTo(keeper, up * direction, clamp((across / gap) * out, -POST, POST), 1);
}

/** A shot on target is passing him. He stops it if he can get across in the time it took to arrive. */
export function attemptSave(match: Match, keeper: Player): boolean {
  const { ball, shot, dice } = match;
  const speed = ballSpeed(ball);
  const seconds = distance(ball, shot) / speed;
  const across = distance(ball, keeper);
  const stretch = length(across, (ball.z - 1) * KEEPER.heightWeight);
  const reach = Math.min(KEEPER.mostReach, KEEPER.arms + Math.max(0, seconds - KEEPER.reaction) * KEEPER.diveSpeed);
  const comfort =
    shot.origin === "penalty" && shot.shooter
      ? penaltyComfort(shot.shooter)
      : 0.5 + (reach - stretch) * KEEPER.comfortPerMetre;

  dive(match, keeper, across);
  if (!dice.chance(saveChance(keeper, comfort))) return false;

  keeper.counts.saves++;
  endShot(match, "saved", keeper);
  if (
    dice.chance(odds(KEEPER.holds * comfort - speed * KEEPER.holdsLostToPace, keeper.can.saves, KEEPER.holdsPerPoint))
  ) {
    takeBall(match, keeper, true);
  } else parry(match, keeper);
  return true;
}

export function penaltyComfort(taker: Player): number {
  return KEEPER.penaltyComfort - penaltySkill(taker) * KEEPER.penaltyPerPoint;
}

export function saveChance(keeper: Player, comfort: number): number {
  const howler = KEEPER.howler * clumsiness(keeper.can.saves, KEEPER.howlerPerPoint);
  return clamp(comfort + keeper.can.saves * KEEPER.savePerPoint, 0.03, 1 - howler);
}

export function dive(match: Match, keeper: Player, across: number): void {
  const share = Math.min(1, KEEPER.diveLength / (across + 0.01));
  keeper.x += (match.ball.x - keeper.x) * share;
  keeper.y += (match.ball.y - keeper.y) * share;
  halt(keeper);
  if (across > KEEPER.divesBeyond) strikePose(match, keeper, "dive", 4);
}

/** Round the post, over the bar, or back into play. */
function parry(match: Match, keeper: Player): void {
  const { ball, dice } = match;
  const { direction } = keeper.team;
  const side = ball.y < 0 ? -1 : 1;
  const goalX = -GOAL_LINE * direction;
  if (!dice.chance(KEEPER.parriesBehind)) {
    loftTo(ball, ball.x + direction * dice.between(3, 8), ball.y + side * dice.between(-2, 8), 0, 0.8);
  } else if (ball.z > 1.6) loftTo(ball, goalX, ball.y, PITCH.goalHeight + 0.6, 0.4);
  else loftTo(ball, goalX, side * (POST + dice.between(1, 4)), 0.5, 0.5);
  loosen(match, keeper);
  keeper.busyUntil = match.tick + KEEPER.groundedTicks;
}

/** How far from a high ball he can be and still take it. */
export function leapOf(keeper: Player): number {
  return Math.max(TOUCH.reach, KEEPER.leap + keeper.can.claiming * KEEPER.leapPerPoint);
}

/** A ball that is no shot reaches his hands. In a crowd he may only punch it, or miss it altogether. */
export function claim(match: Match, keeper: Player, challenger: Player | null): boolean {
  const { ball, dice } = match;
  const edge = keeper.can.claiming - (challenger ? challenger.can.aerial / 2 : 0);
  if (
    dice.chance(clamp((challenger ? KEEPER.claimsInCrowd : KEEPER.claims) + edge * KEEPER.claimsPerPoint, 0.2, 0.99))
  ) {
    takeBall(match, keeper, true);
    return true;
  }
  if (challenger && dice.chance(KEEPER.flaps)) return false;
  const metres = challenger ? 14 : 2;
  loftTo(ball, ball.x + keeper.team.direction * metres, ball.y + (dice.bell() * metres) / 2, 0, 0.4 + metres / 14);
  loosen(match, keeper);
  return true;
}
