import { DECISION, PROMPTS } from "./balance";
import { GOAL_LINE } from "./geometry";
import type { Match, Player } from "./model";
import { sendTo } from "./movement";
import { offsideLine } from "./offside";
import { passTo } from "./pass-choice";
import { playFor } from "./prompts";

/** The man on the ball does what the coach called, whatever he thinks of it. False when it is up to him. */
export function followPlay(match: Match, player: Player, skill: number, pressure: number): boolean {
  const play = playFor(match, player);
  const { dugout, squad, direction } = player.team;
  const runner = squad[dugout.runner];
  if (!play || play === "keepIt" || !runner?.playing) return false;
  if (play === "goWide" && player === runner) return pressure < DECISION.hurriedAt && goDownTheWing(match, player);
  if (player.index !== dugout.prompted) return false;
  // He holds a ball through until the runner is on the last man's shoulder.
  const early = play === "throughBall" && offsideLine(match, player.team) - runner.x * direction > PROMPTS.shoulder;
  if (early && pressure < DECISION.hurriedAt && match.tick - dugout.promptedAt < PROMPTS.waitTicks)
    match.decideAt = match.tick + 1;
  else {
    passTo(match, player, runner, play === "throughBall", skill);
    dugout.prompted = -1;
  }
  return true;
}

/** He runs at the corner flag until he is level with the box. */
function goDownTheWing(match: Match, winger: Player): boolean {
  const { direction } = winger.team;
  if (winger.x * direction > GOAL_LINE - PROMPTS.crossesWithin) return false;
  const wing = winger.y < 0 ? -PROMPTS.wing : PROMPTS.wing;
  sendTo(winger, (GOAL_LINE - PROMPTS.shortOfGoal) * direction, wing, winger.topSpeed * PROMPTS.wingSprint);
  match.decideAt = match.tick + 1;
  return true;
}
