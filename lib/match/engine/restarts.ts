import { TICKS_PER_SECOND } from "../rules/pitch";
import { moveBall, stopBall } from "./ball";
import { CHOICE, FOULS, RESTARTS, SET_PIECES } from "./balance";
import { book } from "./fouls";
import { clamp, distance, GOAL_LINE, length, TICK, TOUCHLINE } from "./geometry";
import type { Match, Player } from "./model";
import { halt } from "./movement";
import { clearOffside } from "./offside";
import { cautionOf } from "./on-the-ball";
import { playBestPass, weighPasses } from "./pass-choice";
import { cross, pass, targetInBox } from "./passing";
import { noteOrigin } from "./possession";
import { record } from "./record";
import { chooseTaker, freeKickPlan, takePlaces } from "./restart-places";
import { penaltySkill, shoot } from "./shooting";

/** One tick of a dead ball: it is fetched, the players take their places, and then it is put back in play. */
export function awaitRestart(match: Match): void {
  const { restart, tick } = match;
  const placed = fetchBall(match);
  if (match.stop) return;
  const jostling = tick - restart.awardedAt === RESTARTS.rearrangeTicks && !isCeremonial(match);
  if (!restart.taker || jostling) {
    restart.taker ??= chooseTaker(match);
    restart.still = false;
    takePlaces(match, restart.taker);
  } else if (!restart.still && tick % TICKS_PER_SECOND === 0 && match.players.every(inPlace)) {
    restart.still = true;
    match.players.forEach(halt);
  }
  if (tick < restart.readyAt || !placed || distance(restart.taker, restart) > 1.5) return;
  if (tick < restart.readyAt + RESTARTS.longestTicks && isCeremonial(match) && !restart.still) return;
  if (!bookedForDawdling(match, restart.taker)) takeRestart(match, restart.taker);
}

/** The ball runs on for a moment, then comes back to the spot. True once it is there. */
function fetchBall({ ball, restart, tick, stop }: Match): boolean {
  if (stop || tick - restart.awardedAt < RESTARTS.runOnTicks) {
    moveBall(ball);
    ball.x = clamp(ball.x, -GOAL_LINE - 3, GOAL_LINE + 3);
    ball.y = clamp(ball.y, -TOUCHLINE - 2, TOUCHLINE + 2);
    return false;
  }
  const gap = distance(ball, restart);
  const share = Math.min(1, (RESTARTS.fetchSpeed * TICK) / (gap + 0.001));
  stopBall(ball);
  ball.x += (restart.x - ball.x) * share;
  ball.y += (restart.y - ball.y) * share;
  ball.z = Math.max(0, ball.z - 1);
  return share === 1;
}

/** The referee waits for everyone at these. */
function isCeremonial(match: Match): boolean {
  const { phase } = match;
  return phase === "freeKick" ? freeKickPlan(match) !== "pass" : phase !== "throwIn" && phase !== "goalKick";
}

function inPlace(player: Player): boolean {
  return length(player.targetX - player.x, player.targetY - player.y) < RESTARTS.inPlace;
}

function bookedForDawdling(match: Match, taker: Player): boolean {
  const dawdling = taker.team.plan.wasteTime && match.phase !== "kickOff";
  if (!dawdling || taker.counts.yellows > 0 || !match.dice.chance(FOULS.yellowForDawdling)) return false;
  book(match, taker);
  return true;
}

function takeRestart(match: Match, taker: Player): void {
  const { phase } = match;
  const { team, can } = taker;
  const plan = phase === "freeKick" ? freeKickPlan(match) : phase === "corner" ? "cross" : "pass";
  const target = plan === "cross" ? targetInBox(match, taker, team.outfield) : null;
  match.phase = "live";
  if (phase === "kickOff") record(match, { type: "kickOff", side: team.side });
  if (phase === "penalty" || plan !== "pass") {
    noteOrigin(match, phase === "penalty" || phase === "corner" ? phase : "freeKick", SET_PIECES.originTicks);
    match.setPieceUntil = match.tick + SET_PIECES.holdPlacesTicks;
  }
  if (phase === "penalty") shoot(match, taker, "penalty", penaltySkill(taker));
  else if (plan === "shot") shoot(match, taker, "freeKick", can.setPieces);
  else if (target) cross(match, taker, target, can.setPieces + team.setPiecePoints);
  else
    passIn(
      match,
      taker,
      phase === "throwIn",
      phase === "kickOff" ? SET_PIECES.kickOffRange : CHOICE.longest,
      phase === "freeKick",
    );
  if (phase !== "freeKick") clearOffside(team);
}

function passIn(match: Match, taker: Player, thrown: boolean, range: number, offside: boolean): void {
  const { ball } = match;
  const skill = taker === taker.team.keeper ? taker.can.footwork : taker.can.passing;
  if (thrown) {
    ball.y = clamp(ball.y, 0.1 - TOUCHLINE, TOUCHLINE - 0.1);
    ball.z = 2;
  }
  weighPasses(match, taker, cautionOf(match, taker), thrown ? SET_PIECES.throwRange : range, offside);
  if (playBestPass(match, taker, skill, thrown ? "throw" : null)) return;
  const up = clamp(ball.x * taker.team.direction + 15, -GOAL_LINE, GOAL_LINE - 8);
  pass(match, taker, null, up * taker.team.direction, ball.y * 0.7, thrown ? "throw" : "lofted", skill);
}
