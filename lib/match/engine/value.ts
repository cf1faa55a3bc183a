import { VALUE } from "./balance";
import { GOAL_LINE, goalDistance } from "./geometry";

/** What having the ball at a place is worth to a player weighing his options: roughly, the chance of a goal. */
function threat(up: number, y: number): number {
  const toLine = GOAL_LINE - up;
  const near = VALUE.atGoal / (1 + (toLine * toLine + y * y * VALUE.widthWeight) / VALUE.falloff);
  return VALUE.anywhere + (up + GOAL_LINE) * VALUE.perMetre + near;
}

/** The worth of trying to get the ball to a place, less what the other side gains if it is lost there. */
export function gamble(safety: number, up: number, y: number, caution: number): number {
  return safety * threat(up, y) - (1 - safety) * caution * threat(-up, y);
}

/** How often a shot from a place goes in. It guides choices and reports; the ball's flight decides the outcome. */
export function shotChance(up: number, y: number): number {
  const metres = goalDistance(up, y) + 0.1;
  const facing = (GOAL_LINE - up) / metres;
  return (VALUE.shotAtGoal / (1 + (metres * metres) / VALUE.shotFalloff)) * (0.3 + 0.7 * facing);
}
