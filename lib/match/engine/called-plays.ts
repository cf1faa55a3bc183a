import { DECISION, PROMPTS } from "./balance";
import { GOAL_LINE } from "./geometry";
import type { Match, Player } from "./model";
import { halt, sendTo } from "./movement";
import { offsideLine } from "./offside";
import { passTo } from "./pass-choice";
import { cross, crossTarget } from "./passing";
import { playFor } from "./prompts";
import { nearestTo } from "./shape";

/** The man on the ball does what the coach called, whatever he thinks of it. False when it is up to him. */
export function followPlay(match: Match, player: Player, skill: number, pressure: number): boolean {
  const play = playFor(match, player);
  if (!play || play === "keepIt") return false;
  const { dugout, squad, direction } = player.team;
  const runner = squad[dugout.runner];
  if (!runner?.playing) return false;
  if (player.index === dugout.prompted) {
    // He holds a ball through until the runner is on the last man's shoulder.
    const early = play === "throughBall" && offsideLine(match, player.team) - runner.x * direction > PROMPTS.shoulder;
    if (early && pressure < DECISION.hurriedAt && match.tick - dugout.promptedAt < PROMPTS.waitTicks) {
      match.decideAt = match.tick + 1;
      return true;
    }
    dugout.prompted = -1;
    wrongFoot(match, runner);
    if (player !== runner) {
      passTo(match, player, runner, play === "throughBall", skill);
      return true;
    }
  }
  return play === "goWide" && player === runner && goDownTheWing(match, player, skill, pressure);
}

/** The runner knew what was coming, and the man nearest him did not. */
function wrongFoot(match: Match, runner: Player): void {
  const marker = nearestTo(runner.team.rivals.outfield, runner.x + runner.vx, runner.y + runner.vy);
  if (!marker) return;
  marker.busyUntil = match.tick + PROMPTS.wrongFootedTicks;
  halt(marker);
}

/** He runs at the corner flag, and crosses once he is level with the box. Closed down before that, he plays safe. */
function goDownTheWing(match: Match, winger: Player, skill: number, pressure: number): boolean {
  const { direction } = winger.team;
  if (winger.x * direction < GOAL_LINE - PROMPTS.crossesWithin) {
    if (pressure > DECISION.hurriedAt) return false;
    const wing = winger.y < 0 ? -PROMPTS.wing : PROMPTS.wing;
    sendTo(winger, (GOAL_LINE - PROMPTS.shortOfGoal) * direction, wing, winger.topSpeed * PROMPTS.wingSprint);
    match.decideAt = match.tick + 1;
    return true;
  }
  const target = crossTarget(match, winger);
  if (!target) return false;
  cross(match, winger, target, skill);
  wrongFoot(match, target);
  return true;
}
