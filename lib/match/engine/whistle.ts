import type { Phase } from "../rules/frames";
import { TICKS_PER_SECOND } from "../rules/pitch";
import { RESTARTS } from "./balance";
import { clamp, GOAL_LINE, TOUCHLINE } from "./geometry";
import type { Match, Team } from "./model";
import { givePossession } from "./possession";
import { endShot, record } from "./record";

export type RestartKind = Exclude<Phase, "live" | "break">;

/** Stops play and gives `team` the ball at a spot. */
export function awardRestart(match: Match, kind: RestartKind, team: Team, x: number, y: number): void {
  const { restart } = match;
  endShot(match, "missed", null);
  givePossession(match, team);
  match.phase = kind;
  match.holder = match.passer = match.receiver = match.provider = null;
  match.inHands = false;
  match.setPieceUntil = match.originUntil = 0;
  // Nobody breaks from a dead ball.
  match.wonBallAt = match.tick - RESTARTS.longestTicks;
  restart.number++;
  restart.x = match.focusX = clamp(x, -GOAL_LINE, GOAL_LINE);
  restart.y = match.focusY = clamp(y, -TOUCHLINE, TOUCHLINE);
  restart.indirect = restart.still = false;
  restart.taker = null;
  restart.awardedAt = match.tick;
  const dawdling = team.plan.wasteTime * RESTARTS.wastedSeconds;
  const seconds = RESTARTS.seconds[kind] * match.dice.between(0.7, 1.3) + dawdling;
  restart.readyAt = match.tick + Math.round(seconds * TICKS_PER_SECOND);
  match.ticksLost += dawdling * TICKS_PER_SECOND * RESTARTS.wastedTimeAdded;
  for (const side of match.teams) side.chaser = side.cover = null;
  for (const player of match.players) {
    player.runUntil = 0;
    player.offside = false;
  }
  if (kind !== "corner") return;
  team.corners++;
  record(match, { type: "corner", side: team.side });
}

/** Holds the restart up, and has the referee add the time on. */
export function delayRestart(match: Match, seconds: number): void {
  match.restart.readyAt += seconds * TICKS_PER_SECOND;
  match.ticksLost += seconds * TICKS_PER_SECOND;
}
