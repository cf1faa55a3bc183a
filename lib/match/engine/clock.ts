import { HALF_MINUTES, HALVES, TICKS_PER_SECOND } from "../rules/pitch";
import { stopBall } from "./ball";
import { BODY, CLOCK } from "./balance";
import { clamp, LAST_THIRD, MINUTE } from "./geometry";
import type { Match, Team } from "./model";
import { halt } from "./movement";
import { callStop, record, scoreOf } from "./record";
import { chooseTaker, takePlaces } from "./restart-places";
import { awardRestart } from "./whistle";

/** The match clock, in seconds. */
export function secondOf(match: Match): number {
  const { from, to } = HALF_MINUTES[match.half];
  if (match.shootOut.started) return to * 60;
  return from * 60 + Math.floor((match.tick - match.halfStartedAt) / TICKS_PER_SECOND);
}

/** Stands both sides ready for `team` to kick off. */
export function startHalf(match: Match, team: Team): void {
  const { ball, restart } = match;
  const { from, to } = HALF_MINUTES[match.half];
  match.halfStartedAt = match.tick;
  match.halfEndsAt = match.tick + (to - from) * MINUTE;
  awardRestart(match, "kickOff", team, 0, 0);
  match.ticksLost = match.addedMinutes = 0;
  restart.readyAt = match.tick + CLOCK.kickOffTicks;
  stopBall(ball);
  ball.x = ball.y = ball.z = 0;
  takePlaces(match, chooseTaker(match));
  for (const player of match.players) {
    player.x = player.targetX;
    player.y = player.targetY;
    halt(player);
  }
}

/** Ends a break. False when there is no half left to play. */
export function startNextHalf(match: Match): boolean {
  const half = HALVES.find((next) => next > match.half);
  if (!half) return false;
  match.half = half;
  if (half === 2) for (const player of match.players) player.legs += (1 - player.legs) * BODY.halfTimeRecovery;
  startHalf(match, half % 2 === 0 ? match.away : match.home);
  return true;
}

/** Shows the added time, and blows when it is up and no attack is under way. */
export function keepTime(match: Match): void {
  const over = match.tick - match.halfEndsAt;
  if (over < 0) return;
  if (match.addedMinutes === 0) {
    match.addedMinutes = clamp(Math.round((match.ticksLost * CLOCK.shareAdded) / MINUTE), 1, CLOCK.mostAdded);
    record(match, { type: "addedTime", minutes: match.addedMinutes });
  }
  const late = over - match.addedMinutes * MINUTE;
  if (late < 0 || match.stop || match.shot.shooter || match.phase === "penalty") return;
  if (late < CLOCK.lastAttackTicks && match.focusX * match.attacking.direction > LAST_THIRD) return;
  const undecided = match.sheets.playOff && match.home.score === match.away.score;
  if (match.half % 2 === 0 && !undecided) return finish(match);
  match.phase = "break";
  record(match, { type: "halfTime", score: scoreOf(match) });
  callStop(match, "halfTime", 0);
}

export function finish(match: Match): void {
  match.phase = "break";
  match.finished = true;
  record(match, { type: "fullTime", score: scoreOf(match), forfeitedBy: match.forfeitedBy?.side ?? null });
  callStop(match, "fullTime", 0);
}
