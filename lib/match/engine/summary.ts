import {
  COUNTS,
  Counts,
  HEAT_GRID,
  type PlayerStatistics,
  type SideStatistics,
  type Summary,
} from "../rules/statistics";
import { RATING } from "./balance";
import { clamp, GOAL_LINE, MINUTE, TOUCHLINE, type Point } from "./geometry";
import type { Match, Player, Team } from "./model";
import { scoreOf } from "./record";

export function summarise(match: Match): Summary {
  const { home, away, shootOut } = match;
  const played = home.ticksInPossession + away.ticksInPossession;
  const homeShare = played === 0 ? 50 : Math.round((100 * home.ticksInPossession) / played);
  return {
    score: scoreOf(match),
    forfeitedBy: match.forfeitedBy?.side ?? null,
    shootOut: shootOut.started ? { home: shootOut.home, away: shootOut.away } : null,
    statistics: { home: sideStatistics(home, homeShare), away: sideStatistics(away, 100 - homeShare) },
  };
}

function sideStatistics(team: Team, possession: number): SideStatistics {
  const players = team.squad.filter((player) => player.started || player.playing || player.ticksPlayed > 0);
  const totals = new Counts();
  for (const name of COUNTS) for (const { counts } of players) totals[name] += counts[name];
  return {
    ...totals,
    goals: team.score,
    conceded: team.rivals.score,
    corners: team.corners,
    possession,
    expectedGoals: Math.round(team.expectedGoals * 100) / 100,
    heat: team.heat,
    players: players.map(playerStatistics),
  };
}

function playerStatistics(player: Player): PlayerStatistics {
  return {
    ...player.counts,
    playerId: player.sheet.id,
    started: player.started,
    injured: player.injured,
    minutes: Math.ceil(player.ticksPlayed / MINUTE),
    minutesOutOfPosition: Math.ceil(player.ticksOutOfPosition / MINUTE),
    distance: Math.round(player.metresRun),
    legs: Math.round(player.legs * 100),
    frustration: Math.round(player.frustration * 100),
    rating: rate(player),
  };
}

/** What he did, for and against. A goal conceded weighs most on those who play deepest. */
function rate({ counts, depth, team, ticksPlayed }: Player): number {
  let rating = RATING.start;
  for (const name of COUNTS) rating += counts[name] * RATING.per[name];
  const share = Math.min(1, ticksPlayed / (90 * MINUTE));
  rating += (1 - depth) * (RATING.cleanSheet * share + counts.conceded * RATING.concededAtBack);
  rating += Math.sign(team.score - team.rivals.score) * RATING.result * share;
  return Math.round(clamp(rating, 1, 10) * 10) / 10;
}

/** Counts a second of possession at a place. */
export function warmHeat({ heat, direction }: Team, { x, y }: Point): void {
  const { columns, rows } = HEAT_GRID;
  const column = clamp(Math.floor((((x * direction) / GOAL_LINE + 1) * columns) / 2), 0, columns - 1);
  const row = clamp(Math.floor((((y * direction) / TOUCHLINE + 1) * rows) / 2), 0, rows - 1);
  heat[row * columns + column] = (heat[row * columns + column] ?? 0) + 1;
}
