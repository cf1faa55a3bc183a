import type { Happening, Place, ShotOutcome, Stop } from "../rules/events";
import { STOPS } from "../rules/events";
import type { Pose } from "../rules/frames";
import { HALF_MINUTES, type BySide, type Side } from "../rules/pitch";
import { FRUSTRATION } from "./balance";
import { clamp, GOAL_LINE, MINUTE, TOUCHLINE, type Point } from "./geometry";
import type { Match, Player, Team } from "./model";
import { frustrate } from "./temper";

export function record(match: Match, happening: Happening): void {
  const { tick, half } = match;
  const { from, to } = HALF_MINUTES[half];
  const reached = match.shootOut.started ? to : from + Math.max(1, Math.ceil((tick - match.halfStartedAt) / MINUTE));
  match.events.push({ tick, half, minute: Math.min(reached, to), added: Math.max(0, reached - to), ...happening });
}

function placeFor(team: Team, { x, y }: Point): Place {
  const measure = (value: number, half: number): number =>
    Math.round((clamp(value * team.direction, -half, half) + half) * 10) / 10;
  return { x: measure(x, GOAL_LINE), y: measure(y, TOUCHLINE) };
}

/** Who did something and where, for an event of `team`'s. */
export function deed(
  player: Player,
  where: Point = player,
  team: Team = player.team,
): { side: Side; playerId: string; place: Place } {
  return { side: team.side, playerId: player.sheet.id, place: placeFor(team, where) };
}

export function idOf(player: Player | null): string | null {
  return player ? player.sheet.id : null;
}

export function scoreOf({ home, away }: Match): BySide<number> {
  return { home: home.score, away: away.score };
}

/** Counts and tells the shot on its way, if there is one. */
export function endShot(match: Match, outcome: ShotOutcome, stoppedBy: Player | null): void {
  const { shot } = match;
  const { shooter, header, origin } = shot;
  if (!shooter) return;
  shot.shooter = null;
  shooter.counts.shots++;
  shooter.team.expectedGoals += shot.chance;
  if (outcome === "goal" || outcome === "saved") shooter.counts.shotsOnTarget++;
  if (outcome !== "goal") frustrate(shooter, FRUSTRATION.missed + shot.chance * FRUSTRATION.missedPerChance);
  const chance = Math.round(shot.chance * 100) / 100;
  const others = { assistId: idOf(shot.assist), stoppedById: idOf(stoppedBy) };
  record(match, { type: "shot", ...deed(shooter, shot), outcome, header, origin, chance, ...others });
}

export function strikePose(match: Match, player: Player, pose: Pose, ticks: number): void {
  player.pose = pose;
  player.poseUntil = match.tick + ticks;
}

/** Has a watched match wait, after a moment to see why. Of two reasons at once, the graver is given. */
export function callStop(match: Match, stop: Stop, afterTicks: number): void {
  if (!match.stop || STOPS.indexOf(stop) > STOPS.indexOf(match.stop)) match.stop = stop;
  match.stopAt = match.tick + afterTicks;
}
