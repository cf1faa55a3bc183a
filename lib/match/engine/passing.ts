import { clumsiness } from "./abilities";
import { loftTo, rollTo } from "./ball";
import { PASSING, RAIN } from "./balance";
import { clamp, GOAL_LINE, inBox, LAST_THIRD, length, POST, TOUCHLINE } from "./geometry";
import type { Match, Player } from "./model";
import { weariness } from "./movement";
import { noteOrigin, release } from "./possession";

export type Delivery = "ground" | "lofted" | "cross" | "throw" | "header";

/** Plays the ball towards a point. How near it gets depends on `skill`, the distance and how hurried he is. */
export function pass(
  match: Match,
  passer: Player,
  receiver: Player | null,
  x: number,
  y: number,
  delivery: Delivery,
  skill: number,
): void {
  const { ball, dice } = match;
  const dx = x - ball.x;
  const dy = y - ball.y;
  const style = PASSING.deliveries[delivery];
  const wet = match.sheets.rain ? RAIN.errors : 1;
  const clumsy = wet * clumsiness(skill - weariness(passer), PASSING.errorPerPoint);
  const spread = style.error * clumsy * (dice.chance(PASSING.mishit * clumsy) ? PASSING.mishitSpread : 1);
  const aside = dice.bell() * spread;
  const along = Math.max(0.3, 1 + dice.bell() * spread);
  const toX = ball.x + dx * along - dy * aside;
  const toY = ball.y + dy * along + dx * aside;
  if (delivery === "ground") rollTo(ball, toX, toY, PASSING.arrivalSpeed * along);
  else loftTo(ball, toX, toY, style.height, flightSeconds(delivery, length(dx, dy) * along));

  release(match, passer, delivery === "throw" || delivery === "header" ? delivery : "kick");
  if (!receiver) return;
  match.passer = passer;
  match.receiver = receiver;
  passer.counts.passes++;
}

export function flightSeconds(delivery: Delivery, metres: number): number {
  const style = PASSING.deliveries[delivery];
  return style.hang + metres / style.speed;
}

/** The teammate best placed to attack a cross, if the player is where crosses come from. */
export function crossTarget(match: Match, crosser: Player): Player | null {
  const { direction, outfield } = crosser.team;
  if (crosser.x * direction < LAST_THIRD + PASSING.crossFrom || Math.abs(crosser.y) < PASSING.crossWidth) return null;
  return targetInBox(match, crosser, outfield);
}

export function targetInBox(match: Match, crosser: Player, mates: readonly Player[]): Player | null {
  let target: Player | null = null;
  let best = -Infinity;
  for (const mate of mates) {
    const up = (mate.x + mate.vx) * crosser.team.direction;
    if (mate === crosser || !inBox(up + 3, mate.y * 1.4)) continue;
    const appeal = mate.can.aerial + up / 2 - Math.abs(mate.y) / 2 + match.dice.between(0, 10);
    if (appeal <= best) continue;
    best = appeal;
    target = mate;
  }
  return target;
}

export function cross(match: Match, crosser: Player, target: Player, skill: number): void {
  const { direction } = crosser.team;
  const up = clamp((target.x + target.vx) * direction + 2, GOAL_LINE - 13, GOAL_LINE - 6);
  pass(match, crosser, target, up * direction, target.y * 0.8, "cross", skill);
  crosser.counts.crosses++;
  if (match.originUntil <= match.tick) noteOrigin(match, "cross", PASSING.crossTicks);
}

/** Anywhere will do: long, and towards the nearer touchline. */
export function clear(match: Match, player: Player, delivery: "lofted" | "header"): void {
  const { ball, dice } = match;
  const { direction } = player.team;
  const metres = PASSING.clearance[delivery] * dice.between(0.6, 1.2);
  const wide = (ball.y < 0 ? -1 : 1) * dice.between(-0.2, 1) * metres * PASSING.clearanceWidth;
  const y = clamp(ball.y + wide, -TOUCHLINE - 8, TOUCHLINE + 8);
  pass(match, player, null, ball.x + direction * metres, y, delivery, player.can.touch);
}

/** Sends the ball over a defender's own goal line, wide of the post. */
export function putBehind({ ball, dice }: Match, defender: Player): void {
  const x = -GOAL_LINE * defender.team.direction;
  const y = (ball.y < 0 ? -1 : 1) * (Math.max(POST, Math.abs(ball.y) - 8) + dice.between(2, 9));
  loftTo(ball, x, y, 2.5, flightSeconds("header", length(x - ball.x, y - ball.y)));
}
