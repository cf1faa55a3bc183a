import type { Origin } from "../rules/events";
import { PITCH } from "../rules/pitch";
import { clumsiness } from "./abilities";
import { loftTo } from "./ball";
import { SHOOTING, VALUE } from "./balance";
import { GOAL_LINE, goalDistance, length, POST } from "./geometry";
import type { Match, Player } from "./model";
import { halt, weariness } from "./movement";
import { release } from "./possession";
import { shotChance } from "./value";

export type Strike = keyof typeof SHOOTING.strikes;

export function shoot(match: Match, shooter: Player, strike: Strike, skill: number): void {
  const header = strike === "header" || strike === "contestedHeader";
  noteShot(match, shooter, header);
  strikeAtGoal(match, shooter, strike, skill);
  release(match, shooter, header ? "header" : "kick");
  halt(shooter.team.rivals.keeper);
}

/** He aims inside a post; where it goes depends on `skill` and the distance. */
export function strikeAtGoal(match: Match, shooter: Player, strike: Strike, skill: number): void {
  const { ball, dice, shot } = match;
  const { direction } = shooter.team;
  const style = SHOOTING.strikes[strike];
  const metres = goalDistance(ball.x * direction, ball.y);
  const spread =
    (SHOOTING.leastSpread + metres * style.error) * clumsiness(skill - weariness(shooter), SHOOTING.errorPerPoint);
  const y = (dice.chance(0.5) ? SHOOTING.aim : -SHOOTING.aim) + dice.bell() * spread;
  const z = Math.max(0.1, SHOOTING.aimHeight + dice.bell() * spread * SHOOTING.heightSpread);
  const speed = style.speed * dice.between(0.8, 1.15);
  const x = GOAL_LINE * direction;
  shot.onTarget = Math.abs(y) < POST && z < PITCH.goalHeight;
  loftTo(ball, x, y, z, (length(x - ball.x, y - ball.y) + 0.1) / speed);
}

export function noteShot(match: Match, shooter: Player, header: boolean): void {
  const { shot } = match;
  shot.shooter = shooter;
  shot.assist = match.provider === shooter ? null : match.provider;
  shot.x = shooter.x;
  shot.y = shooter.y;
  shot.header = header;
  shot.origin = originOf(match);
  const fromThere = shotChance(shooter.x * shooter.team.direction, shooter.y) * (header ? VALUE.headerShare : 1);
  shot.chance = shot.origin === "penalty" ? VALUE.penalty : fromThere;
  match.provider = null;
  if (shot.origin === "penalty") match.originUntil = 0;
}

function originOf(match: Match): Origin {
  if (match.originUntil > match.tick) return match.origin;
  const sinceWon = match.tick - match.wonBallAt;
  return sinceWon > SHOOTING.counterTicks.least && sinceWon < SHOOTING.counterTicks.most ? "counter" : "openPlay";
}

/** What a shot from where he stands looks to be worth, with the bodies in its way. */
export function shotWorth(player: Player): number {
  const { direction, rivals } = player.team;
  const up = player.x * direction;
  const metres = goalDistance(up, player.y) + 0.1;
  if (metres > SHOOTING.range) return -Infinity;
  const unitX = ((GOAL_LINE - up) * direction) / metres;
  const unitY = -player.y / metres;
  let sight = 1;
  for (const rival of rivals.outfield) {
    const along = (rival.x - player.x) * unitX + (rival.y - player.y) * unitY;
    const aside = Math.abs((rival.x - player.x) * unitY - (rival.y - player.y) * unitX);
    if (along > 0 && along < metres && aside < SHOOTING.blockWidth) sight *= SHOOTING.sightPastBody;
  }
  return shotChance(up, player.y) * sight * SHOOTING.appetite - SHOOTING.reluctance;
}

export function penaltySkill({ can }: Player): number {
  return (can.finishing + can.setPieces) / 2;
}
