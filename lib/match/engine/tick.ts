import type { Stop } from "../rules/events";
import { TICKS_PER_SECOND } from "../rules/pitch";
import { followHolder, moveBall } from "./ball";
import { BODY, DECISION, SET_PIECES, SHAPE } from "./balance";
import { checkBoundaries } from "./boundaries";
import { carryOutOrder } from "./changes";
import { planChase } from "./chase";
import { keepTime, startNextHalf } from "./clock";
import { replaceCasualties, reviewMatch } from "./coach";
import { challenge } from "./duels";
import { clamp, GOAL_LINE, TOUCHLINE } from "./geometry";
import { placeKeeper } from "./keeper";
import { takeDefensiveShape } from "./marking";
import type { Match, Player, Team } from "./model";
import { movePlayers, tire } from "./movement";
import { decide, pressureOn } from "./on-the-ball";
import { closeDown } from "./pressing";
import { awaitRestart } from "./restarts";
import { stray, takeAttackingShape } from "./shape";
import { contestBall } from "./touches";
import { readGhostBoard } from "./ghost-board";
import { raisesPrompt } from "./prompts";
import { playShootOut, startShootOut } from "./shoot-out";
import { warmHeat } from "./summary";
import { tendTouchline } from "./touchline";

/** Plays one tick, and says if a watched match waits after it. */
export function playTick(match: Match): Stop | null {
  match.tick++;
  if (match.phase === "break" && !startNextHalf(match)) startShootOut(match);
  if (match.shootOut.started) return playShootOut(match);
  if (match.tick % TICKS_PER_SECOND === 0) for (const team of match.teams) tendTouchline(match, team);
  if (match.phase === "live" || !match.restart.still) {
    movePlayers(match, match.home);
    movePlayers(match, match.away);
  }
  if (match.tick % BODY.tireEvery === 0) for (const player of match.players) tire(player, BODY.tireEvery);
  if (match.phase === "live") playOn(match);
  else {
    if (!match.stop) {
      makeChanges(match, match.home);
      makeChanges(match, match.away);
    }
    awaitRestart(match);
  }
  keepTime(match);
  if (match.stop) return match.tick >= match.stopAt ? takeStop(match) : null;
  return match.holder && raisesPrompt(match, match.holder) ? "prompt" : null;
}

function makeChanges(match: Match, team: Team): void {
  if (team.order) carryOutOrder(match, team);
  if (match.tick !== match.restart.awardedAt + 1) return;
  reviewMatch(match, team);
  readGhostBoard(match, team);
}

function takeStop(match: Match): Stop | null {
  for (const team of match.teams) {
    if (match.finished) break;
    carryOutOrder(match, team);
    replaceCasualties(match, team);
  }
  if (!match.finished) for (const team of match.teams) readGhostBoard(match, team);
  const { stop } = match;
  match.stop = null;
  return stop;
}

function playOn(match: Match): void {
  match.attacking.ticksInPossession++;
  if (match.holder) playHeldBall(match, match.holder);
  else {
    moveBall(match.ball);
    if (!contestBall(match)) checkBoundaries(match);
  }
  if (match.phase !== "live") return;
  if (!match.holder && match.tick >= match.chaseAt) planChase(match);
  if (match.tick % 2 === 0) placeKeeper(match, match.focusX < 0 ? match.home : match.away);
  // The sides take turns to look up and adjust, so that each tick carries little of the work.
  const turn = match.tick % SHAPE.everyTicks;
  if (turn === 1) warmHeat(match.attacking, match.ball);
  if (turn === 0) takeShape(match, match.attacking);
  else if (turn === SHAPE.everyTicks / 2) takeShape(match, match.attacking.rivals);
}

function playHeldBall(match: Match, holder: Player): void {
  const { ball, tick } = match;
  const { rivals, direction } = holder.team;
  followHolder(ball, holder, match.inHands);
  ball.x = clamp(ball.x, 0.2 - GOAL_LINE, GOAL_LINE - 0.2);
  ball.y = clamp(ball.y, 0.2 - TOUCHLINE, TOUCHLINE - 0.2);
  match.focusX = match.inHands ? SET_PIECES.goalKickFocus * direction : ball.x + holder.vx;
  match.focusY = ball.y;
  if (!match.inHands) {
    if ((tick - match.heldSince) % 2 === 1) closeDown(match, holder);
    challenge(match, rivals.chaser, holder);
    if (match.holder === holder) challenge(match, rivals.cover, holder);
    if (match.holder !== holder) return;
    if (tick + DECISION.hurriedTicks >= match.decideAt && pressureOn(holder) > DECISION.hurriedAt)
      match.decideAt = tick;
  }
  if (tick >= match.decideAt) decide(match, holder);
}

function takeShape(match: Match, team: Team): void {
  if (match.tick < match.setPieceUntil) return;
  placeKeeper(match, team);
  // Two players a second lose or regain their bearings.
  const first = Math.floor(match.tick / SHAPE.everyTicks) % SHAPE.strayEvery;
  for (let place = first; place < team.outfield.length; place += SHAPE.strayEvery) {
    const player = team.outfield[place];
    if (player) stray(match, player);
  }
  if (team === match.attacking) takeAttackingShape(match, team);
  else takeDefensiveShape(match, team);
}
